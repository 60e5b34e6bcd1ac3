// Builds dist/ from nothing. usage: bundle.mjs [--out DIR]
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { licencesOf } from './licences.mjs';

const ENTRIES = { cli: 'src/cli/index.ts', action: 'src/action/index.ts', lib: 'src/index.ts' };
const ENGINE = 'src/engine/pipeline.ts';
// Bundled CommonJS packages load Node's own modules through `require`.
const REQUIRE =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

const { values } = parseArgs({ options: { out: { type: 'string', default: 'dist' } } });

function licencesText(packages) {
  const entries = packages.map(({ name, license, text }) => `${name}\n${license}\n${text}\n`);
  return [...new Set(entries)].sort().join('\n\n');
}

/**
 * esbuild makes a chunk for each set of lazy modules that share some code, which would cut the engine into sixty files.
 * Here every lazy module of ours asks for the whole engine, so it stays one file.
 */
const wholeEngine = {
  name: 'whole-engine',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path: file, resolveDir }) => {
      const target = path.relative('.', path.join(resolveDir, file)).replaceAll(path.sep, '/');
      return kind === 'dynamic-import' && target.startsWith('src/') ? { path: target, namespace: 'lazy' } : undefined;
    });
    onLoad({ filter: /./, namespace: 'lazy' }, (lazy) => ({
      contents: `import './${ENGINE}'; export * from './${lazy.path}';`,
      resolveDir: '.',
    }));
  },
};

/** zod keeps its settings on `globalThis`, where the library would share them with its user's own zod. */
const privateZod = {
  name: 'private-zod',
  setup({ onLoad }) {
    onLoad({ filter: /zod[\\/]v4[\\/]core[\\/](core|registries)\.js$/ }, (file) => ({
      contents: `const globalThis = {};\n${readFileSync(file.path, 'utf8')}`,
    }));
  },
};

/** Each entry is bundled alone: code split among three would start from three times as many files. */
async function bundle(name, entry) {
  const packages = [];
  const pages = {
    name: 'pages',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#pages\// }, (page) => ({ path: page.path, namespace: 'page' }));
      onLoad({ filter: /./, namespace: 'page' }, async (page) => {
        const { default: compiled } = await import(page.path);
        packages.push(...compiled.packages);
        return { contents: `export default ${JSON.stringify(compiled)};` };
      });
    },
  };
  const folder = path.join(values.out, name);
  const { outputFiles, metafile } = await build({
    entryPoints: { index: entry },
    outdir: folder,
    chunkNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'node20',
    legalComments: 'none',
    banner: { js: REQUIRE },
    plugins: [pages, wholeEngine, privateZod],
    metafile: true,
    write: false,
  });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  packages.push(...licencesOf(used.map((file) => path.resolve(file))));

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const file of outputFiles) writeFileSync(file.path, file.contents);
  writeFileSync(path.join(folder, 'licenses.txt'), licencesText(packages));
  writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }\n');
}

await Promise.all(Object.entries(ENTRIES).map(([name, entry]) => bundle(name, entry)));
chmodSync(path.join(values.out, 'cli/index.js'), 0o755);
