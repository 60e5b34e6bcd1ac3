import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));

function licenceOf(folder) {
  const read = (file) => readFileSync(path.resolve(root, folder, file), 'utf8');
  const { name, license } = JSON.parse(read('package.json'));
  const file = readdirSync(path.resolve(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled`);
  return { name, license, text: read(file).trim() };
}

/** Compiles a page's entry point and the styles that it imports, in memory. See src/page/assets.d.ts. */
export async function compile(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outdir: 'page',
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: 'none',
    target: ['chrome123', 'firefox121', 'safari17.5'],
  });
  const output = (extension) => outputFiles.find((file) => file.path.endsWith(extension)).text;
  const folders = Object.keys(metafile.inputs).flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  return { script: output('.js'), style: output('.css'), packages: [...new Set(folders)].sort().map(licenceOf) };
}
