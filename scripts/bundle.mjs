// Builds dist/ from nothing. usage: bundle.mjs [--out DIR] [cli] [action]
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import ncc from '@vercel/ncc';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: 'dist' } },
});

async function bundle(entry) {
  const { code, assets } = await ncc(path.resolve(`src/${entry}.ts`), {
    minify: true,
    transpileOnly: true,
    cache: false,
    quiet: true,
    assetBuilds: false,
    target: 'es2022',
    license: 'licenses.txt',
  });
  const folder = path.join(values.out, entry);
  for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), source);
  }
  if (entry === 'cli') chmodSync(path.join(folder, 'index.js'), 0o755);
}

for (const entry of positionals.length ? positionals : ['cli', 'action']) {
  rmSync(path.join(values.out, entry), { recursive: true, force: true });
  await bundle(entry);
}
