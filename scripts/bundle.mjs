// Builds dist/ from nothing. usage: bundle.mjs [--out DIR] [cli] [action]
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';
import { licencesOf } from './licences.mjs';

const PAGES = { cli: ['report', 'builder'], action: ['report'] };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: 'dist' } },
});

const pageFile = (page) => `${page}-page.js`;

/** webpack joins some modules into one, which then has no file of its own. */
const filesOf = (module) => module.modules?.flatMap(filesOf) ?? module.resource ?? [];

/** ncc's own list leaves out some packages of a bundle that is split into parts. */
function licencesText(packages) {
  const entries = packages.map(({ name, license, text }) => `${name}\n${license}\n${text}\n`);
  return [...new Set(entries)].sort().join('\n\n');
}

/** ncc minifies only the entry. This also escapes all but ASCII, which halves the text that Node has to parse. */
const minified = (source) =>
  transformSync(source, { minify: true, format: 'esm', target: 'node20', legalComments: 'none' }).code;

async function bundle(entry) {
  const { code, assets, stats } = await ncc(path.resolve(`src/${entry}.ts`), {
    transpileOnly: true,
    cache: false,
    quiet: true,
    assetBuilds: false,
    target: 'es2022',
    externals: Object.fromEntries(PAGES[entry].map((page) => [`#pages/${page}`, `./${pageFile(page)}`])),
  });
  const files = Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source]));
  files['index.js'] = code;
  for (const name of Object.keys(files)) if (name.endsWith('.js')) files[name] = minified(files[name]);
  const packages = licencesOf([...stats.compilation.modules].flatMap(filesOf));
  // Each page's browser code is a module of its own, loaded only when that page is written.
  for (const page of PAGES[entry]) {
    const { default: compiled } = await import(`#pages/${page}`);
    files[pageFile(page)] = `export default ${JSON.stringify(compiled)};\n`;
    packages.push(...compiled.packages);
  }
  files['licenses.txt'] = licencesText(packages);

  const folder = path.join(values.out, entry);
  rmSync(folder, { recursive: true, force: true });
  for (const [name, source] of Object.entries(files)) {
    if (source.includes(path.resolve('src')) || source.includes(path.resolve('node_modules'))) {
      throw new Error(`${entry}/${name} holds this checkout's path, so it would differ from one machine to the next`);
    }
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), source);
  }
  if (entry === 'cli') chmodSync(path.join(folder, 'index.js'), 0o755);
}

for (const entry of positionals.length ? positionals : Object.keys(PAGES)) await bundle(entry);
