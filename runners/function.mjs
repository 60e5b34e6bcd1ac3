// Calls a JavaScript or TypeScript function for Rubric Gate. Requests come on standard input and replies go to file
// descriptor 3, so the function is free to print. src/process/worker.ts describes the lines.
import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire, register } from 'node:module';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { plainData } from './plain-data.mjs';

// To import these, Node would load every module behind their other exports.
const require = createRequire(import.meta.url);
const { readFileSync } = require('node:fs');
const { inspect } = require('node:util');

const { file, name, adapter, transpiler } = JSON.parse(process.argv[2]);
// The file may read its arguments, and must not take itself for the main program.
process.argv.length = 2;
const replies = new Socket({ fd: 3, readable: false });

const KEPT_CHARACTERS = 64 * 1024;
/** What the current call has printed. Several calls share the process, so its own log cannot tell. */
const printed = new AsyncLocalStorage();
for (const stream of [process.stdout, process.stderr]) {
  const write = stream.write.bind(stream);
  stream.write = (chunk, ...rest) => {
    const written = write(chunk, ...rest);
    const call = printed.getStore();
    if (call) call.log = (call.log + Buffer.from(chunk)).slice(-KEPT_CHARACTERS);
    return written;
  };
}

function send(line) {
  replies.write(`${JSON.stringify(line)}\n`);
}

const NEEDS_TSX = 'If this is valid TypeScript, such as a decorator or a namespace, install tsx in your project.';
let transpiles = false;

function exitWith(error) {
  console.error(error?.stack?.replace(/\n +at .*(runners|node_modules|dist)\/.*/g, '') ?? error);
  if (transpiles && error?.name === 'SyntaxError') console.error(NEEDS_TSX);
  process.exit(1);
}

/** Plain JavaScript that imports only Node's own modules needs no hooks, which cost a thread. */
function standsAlone() {
  if (!/\.[cm]?js$/.test(file)) return false;
  const code = readFileSync(file, 'utf8').replace(/\b(import [\w\s{},*]+ from |require\()['"]node:/g, '');
  return !/\bimport\b|require\b|\bfrom\s*['"]/i.test(code);
}

/** The project's own tsx if it has one, since that is how its authors run it. */
async function prepareImports() {
  let tsx;
  try {
    tsx = createRequire(file).resolve('tsx');
  } catch {
    if (standsAlone()) return;
    transpiles = /\.[cm]?tsx?$/.test(file);
    register('./imports.mjs', import.meta.url, { data: { transpiler } });
    return (await import('./imports.mjs')).hookRequire({ transpiler });
  }
  const { findTsconfig } = await (await import(transpiler)).load();
  const tsconfig = findTsconfig(file);
  if (tsconfig) process.env.TSX_TSCONFIG_PATH ??= tsconfig;
  await import(pathToFileURL(tsx));
}

/** TypeScript written for CommonJS may import names that an ES module cannot. That shows before any of it has run. */
async function load() {
  try {
    return await import(pathToFileURL(file));
  } catch (error) {
    if (!/Named export .* not found|does not provide an export named/.test(error?.message) || !/\.tsx?$/.test(file))
      throw error;
    return { default: createRequire(file)(file) };
  }
}

function exported(module) {
  // A CommonJS module's exports arrive as its default export.
  const members = { ...module.default, ...module, default: module.default?.default ?? module.default };
  const functions = Object.keys(members).filter((key) => typeof members[key] === 'function');
  const usual = functions.includes('default') || functions.length !== 1 ? 'default' : functions[0];
  let [holder, value] = [undefined, members];
  for (const key of (name ?? usual).split('.')) [holder, value] = [value, value?.[key]];
  if (typeof value === 'function') return holder === members ? value : value.bind(holder);
  if (adapter && value !== undefined) return value;
  const known = functions.length > 0 ? `Set "export" to one of ${functions.join(', ')}.` : 'Export one.';
  exitWith(`It exports no ${name ? `function named ${name}` : 'default function'}. ${known}`);
}

/** A function's result as the fields of a reply: its `value`, or the `pieces` that it streams. */
async function whole(result) {
  if (result?.[Symbol.toStringTag] === 'Response') {
    if (!result.ok) throw new Error(`HTTP ${result.status}`);
    return { pieces: [await result.text()], type: result.headers.get('content-type') ?? '' };
  }
  if (!result?.[Symbol.asyncIterator] && result?.[Symbol.toStringTag] !== 'Generator') return { value: result };
  const decoder = new TextDecoder();
  const pieces = [];
  for await (const piece of result)
    pieces.push(piece instanceof Uint8Array ? decoder.decode(piece, { stream: true }) : piece);
  return { pieces };
}

async function answer(call, { key, request, tag }) {
  const started = performance.now();
  setImmediate(send, { free: true });
  const output = { log: '' };
  const run = () => printed.run(output, async () => whole(await call(request)));
  const tags = globalThis[Symbol.for('rubric-gate.calls')];
  try {
    const result = await (tags ? tags.run(tag, run) : run());
    send({ key, ms: performance.now() - started, ...plainData(result), ...output });
  } catch (error) {
    send({ key, error: error instanceof Error ? String(error) : inspect(error), ...output });
  }
}

await prepareImports();
const loaded = exported(await load().catch(exitWith));
const call = adapter ? (await import(pathToFileURL(adapter))).call.bind(undefined, loaded) : loaded;
send({ free: true });
for await (const line of createInterface({ input: process.stdin })) answer(call, JSON.parse(line));
process.exit();
