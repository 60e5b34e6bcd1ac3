import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licencesOf } from '../licences.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Compiles a page's entry point and the styles that it imports, in memory. See src/report/page/assets.d.ts. */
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
  const packages = licencesOf(Object.keys(metafile.inputs).map((file) => path.resolve(root, file)));
  return { script: output('.js'), style: output('.css'), packages };
}
