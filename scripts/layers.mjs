// Fails on an import that does not go down the layers, and on a cycle between files. Types count too.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Lowest first. Parts on one line may not import each other. */
const LAYERS = [
  ['core'],
  ['stats', 'repo', 'process', 'store', 'http'],
  ['model'],
  ['llm', 'load'],
  ['calls'],
  ['checks', 'judge', 'targets'],
  ['measure'],
  ['trials'],
  ['plan'],
  ['base', 'edits'],
  ['compare', 'calibrate', 'monitor', 'report'],
  ['candidates', 'blame'],
  ['engine'],
  ['index.ts'],
  // The shells. The command line is the way in to the others, and an import ends by writing what `init` writes.
  ['action', 'init', 'builder', 'demo'],
  ['interop'],
  ['cli'],
];
const IMPORT = /(?:\bfrom |\bimport\(|^import )'(\.[^']+)\.js'/gm;

const root = process.argv[2] ?? 'src';
const files = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));
const partOf = (file) => file.split('/')[0];
const layerOf = (file) => LAYERS.findIndex((parts) => parts.includes(partOf(file)));

function importsOf(file) {
  return [...readFileSync(path.join(root, file), 'utf8').matchAll(IMPORT)].flatMap(([, written]) => {
    const stem = path.posix.join(path.posix.dirname(file), written);
    return [`${stem}.ts`, `${stem}.tsx`].filter((name) => existsSync(path.join(root, name)));
  });
}

const imports = new Map(files.map((file) => [file, new Set(importsOf(file))]));
const problems = [];
for (const [file, imported] of imports) {
  if (layerOf(file) < 0) problems.push(`${file} is in no layer.`);
  for (const other of imported) {
    if (partOf(other) !== partOf(file) && layerOf(other) >= layerOf(file)) {
      problems.push(`${file} imports ${other}, which is not below it.`);
    }
  }
}

const visited = new Set();
function findCycles(file, trail) {
  if (trail.includes(file)) problems.push(`Cycle: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}`);
  if (visited.has(file)) return;
  visited.add(file);
  for (const other of imports.get(file) ?? []) findCycles(other, [...trail, file]);
}
for (const file of files) findCycles(file, []);

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
