// Each bundler gives `files`, the text of each file by its name, and `inputs`, the absolute paths of what went into them.
// Neither has a plugin, so what ships is the code that the tests run.
import path from 'node:path';
import { build } from 'esbuild';

/** Some packages' `main` loads its files in a way that no bundler can follow. */
const MAIN_FIELDS = ['module', 'main'];
// Bundled CommonJS packages load Node's own modules through `require`.
const REQUIRE =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

export async function withEsbuild(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: { index: entry },
    outdir: 'dist',
    chunkNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    mainFields: MAIN_FIELDS,
    conditions: ['module', 'production'],
    target: 'node20',
    legalComments: 'none',
    banner: { js: REQUIRE },
    metafile: true,
    write: false,
  });
  return {
    files: Object.fromEntries(outputFiles.map((file) => [path.basename(file.path), file.text])),
    inputs: Object.values(metafile.outputs).flatMap(({ inputs }) =>
      Object.keys(inputs).map((file) => path.resolve(file)),
    ),
  };
}

async function nccBundle(entry, options) {
  const { default: ncc } = await import('@vercel/ncc');
  const { code, assets, stats } = await ncc(path.resolve(entry), {
    cache: false,
    quiet: true,
    transpileOnly: true,
    mainFields: MAIN_FIELDS,
    // Otherwise ncc copies files that the code seems to name, and changes the paths to them.
    customEmit: () => false,
    ...options,
  });
  const chunks = Object.entries(assets).map(([name, { source }]) => [name, source.toString()]);
  const modules = [...stats.compilation.modules].flatMap((module) => module.modules ?? module);
  const inputs = modules.flatMap(({ resource }) => resource ?? []);
  // ncc leaves an import that it cannot find to fail on a user's runner.
  const missing = inputs.flatMap((file) => file.split('@@notfound.js?')[1] ?? []);
  if (missing.length > 0) throw new Error(`ncc cannot find ${missing.join(', ')}.`);
  return { files: { [options.filename]: code, ...Object.fromEntries(chunks) }, inputs };
}

export async function withNcc(entry) {
  const externals = {
    // The function runner imports the transpiler from another process, and an ncc chunk cannot be imported alone.
    '/runners/transpiler\\.mjs$/': './transpiler.mjs',
    // The `debug` package uses this one only if it happens to be installed.
    'supports-color': 'supports-color',
  };
  const main = await nccBundle(entry, { filename: 'index.js', externals });
  const transpiler = await nccBundle('runners/transpiler.mjs', { filename: 'transpiler.mjs' });
  return { files: { ...main.files, ...transpiler.files }, inputs: [...main.inputs, ...transpiler.inputs] };
}
