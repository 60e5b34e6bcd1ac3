// Builds dist/, or only the parts that are named. usage: bundle.mjs [--out DIR] [cli] [action] [lib]
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { withEsbuild, withNcc } from './bundlers.mjs';
import { licencesOf } from './licences.mjs';

const PARTS = {
  cli: () => withEsbuild('src/cli/index.ts'),
  action: () => withNcc('src/action/index.ts'),
  lib: () => withEsbuild('src/index.ts'),
};
/** Where bundlers find `#pages/NAME`. See `imports` in package.json. */
const COMPILED_PAGES = 'build/pages';

/** Gives the packages inside each page, by the path of the compiled page. */
async function compilePages() {
  mkdirSync(COMPILED_PAGES, { recursive: true });
  const names = readdirSync('scripts/pages').filter((name) => name !== 'compile.mjs');
  const pages = names.map(async (name) => {
    const { default: page } = await import(`./pages/${name}`);
    const file = path.resolve(COMPILED_PAGES, name);
    writeFileSync(file, `export default ${JSON.stringify(page)};\n`);
    return [file, page.packages];
  });
  return new Map(await Promise.all(pages));
}

function licencesText(inputs, pages) {
  const packages = [...licencesOf(inputs), ...inputs.flatMap((file) => pages.get(file) ?? [])];
  const entries = packages.map(({ name, license, text }) => `${name}\n${license}\n${text}\n`);
  return [...new Set(entries)].sort().join('\n\n');
}

const { values, positionals } = parseArgs({
  options: { out: { type: 'string', default: 'dist' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

const pages = await compilePages();
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const { files, inputs } = await PARTS[name]();
  const folder = path.join(values.out, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const written = { ...files, 'licenses.txt': licencesText(inputs, pages), 'package.json': '{ "type": "module" }\n' };
  for (const [file, text] of Object.entries(written)) writeFileSync(path.join(folder, file), text);
  if (name === 'cli') chmodSync(path.join(folder, 'index.js'), 0o755);
}
