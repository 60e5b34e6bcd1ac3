// Builds dist/ from nothing. usage: bundle.mjs [--out DIR] [cli] [action]
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import ncc from '@vercel/ncc';

const PAGES = { cli: ['report', 'builder'], action: ['report'] };
const LICENCES = 'licenses.txt';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: 'dist' } },
});

const pageFile = (page) => `${page}-page.js`;

/** Adds each page's browser code as a module that is loaded on demand, and the licences of the packages in it. */
async function addPages(files, pages) {
  for (const page of pages) {
    const { default: assets } = await import(`#pages/${page}`);
    files[pageFile(page)] = `export default ${JSON.stringify(assets)};\n`;
    for (const { name, license, text } of assets.packages) {
      const heading = `\n${name}\n${license}\n`;
      if (!`\n${files[LICENCES]}`.includes(heading)) files[LICENCES] += `\n${heading}${text}\n`;
    }
  }
}

async function bundle(entry) {
  const { code, assets } = await ncc(path.resolve(`src/${entry}.ts`), {
    minify: true,
    transpileOnly: true,
    cache: false,
    quiet: true,
    assetBuilds: false,
    target: 'es2022',
    license: LICENCES,
    externals: Object.fromEntries(PAGES[entry].map((page) => [`#pages/${page}`, `./${pageFile(page)}`])),
  });
  const files = Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source]));
  files['index.js'] = code;
  await addPages(files, PAGES[entry]);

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
