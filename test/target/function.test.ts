import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratch, write } from '../support/repo.js';
import { open, suiteWith } from './support.js';

const casesOf = (ids) => [...ids].map((id) => ({ id, input: `to ${id}` }));

function project(files, target = {}, ids = 'a') {
  const [file] = Object.keys(files);
  return write(scratch(), { 'a.eval.yml': suiteWith({ function: file, ...target }, casesOf(ids)), ...files });
}
const answers = async (...given) => (await open(project(...given))).run();

const TYPESCRIPT_PROJECT = {
  'src/app.ts': `import { shout } from './shout'; import { mark } from '@/marks'; import { type Case, Mood } from './types.js';
    import words from '../words.json';
    export const other = () => 0;
    export async function answer({ input }: Case): Promise<string> {
      console.log('free to print');
      return [shout(input), mark, Mood.Calm, words.last, require('node:path').basename(__dirname)].join(' ');
    }`,
  'src/shout.ts': 'export const shout = (text: string) => text.toUpperCase();',
  'src/marks/index.ts': 'export const mark = "!" as const;',
  'src/types.ts': 'export interface Case { input: string }; export enum Mood { Calm = "calm" }',
  'words.json': { last: 'end' },
  'tsconfig.json': '{ /* aliases */ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
};

test.each([false, true])('TypeScript is imported as its project would, with its own tsx: %s', async (tsx) => {
  const folder = project(TYPESCRIPT_PROJECT, { export: 'answer' });
  fs.mkdirSync(path.join(folder, 'node_modules'));
  if (tsx) fs.symlinkSync(fs.realpathSync('node_modules/tsx'), path.join(folder, 'node_modules/tsx'));
  expect(await (await open(folder)).run()).toEqual([{ output: 'TO A ! calm end src', latency_ms: expect.any(Number) }]);
});

test.each([
  ['app.cjs', 'module.exports = (c) => c.id', { output: 'a' }],
  [
    'app.js',
    'exports.only = () => ({ output: 1, cost_usd: 2, metrics: { hits: 3 } })',
    { output: 1, cost_usd: 2, metrics: { hits: 3 } },
  ],
  ['app.mjs', 'export default () => ({ error: null, team: "billing" })', { output: { error: null, team: 'billing' } }],
  ['app.mts', 'await 0; export default async function* () { yield "a"; yield "b" }', { output: 'ab' }],
  ['app.cts', 'import path from "node:path"; export default (): string => path.basename("x/y")', { output: 'y' }],
  [
    'app.mjs',
    'export default () => { throw new TypeError("no") }',
    { failure: 'crashed', message: 'The target "app.mjs" threw TypeError: no' },
  ],
  ['app.mjs', 'export default () => {}', { failure: 'crashed', message: expect.stringContaining('gave no output') }],
  [
    'app.mjs',
    'export function a() {}; export function b() {}',
    { failure: 'crashed', message: expect.stringContaining('one of a, b') },
  ],
  [
    'app.ts',
    'export default (',
    { failure: 'crashed', message: expect.stringMatching(/while loading.*app\.ts.*\(1:17\)/s) },
  ],
])('%s: %s', async (file, code, answer) => {
  expect(await answers({ [file]: code })).toMatchObject([answer]);
});

test.each([
  "const { word } = require('./word'); module.exports = (): string => word",
  "import { made } from './made.cjs'; import { word } from './word.js'; export default () => made && word",
  "import { word, Kind } from './index'; export default (): Kind => word",
])('TypeScript for CommonJS: %s', async (code) => {
  const files = {
    'app.ts': code,
    'index.ts': "export { word, Kind } from './word'",
    'word.ts': "export type Kind = string; export const word: Kind = 'ok'",
    'made.cjs': "module.exports = Object.fromEntries([['made', true]])",
  };
  expect(await answers(files)).toMatchObject([{ output: 'ok' }]);
});

test.each([
  "import fs from 'node:fs'; import { word } from './word'; export default () => word",
  "export { word as default } from './word'",
  "export default async () => (await import('./word')).word",
])('JavaScript may import TypeScript: %s', async (code) => {
  const word = code.startsWith('export {') ? "(): string => 'ok'" : "'ok' as string";
  expect(await answers({ 'app.mjs': code, 'word.ts': `export const word = ${word}` })).toMatchObject([
    { output: 'ok' },
  ]);
});

test.each([
  'const noted = (value) => value; @noted class A {}; export default () => typeof A',
  "import { Words } from './words'; export default () => Words.yes",
])('TypeScript that needs a full compiler asks for tsx: %s', async (code) => {
  const files = { 'app.ts': code, 'words.ts': "export namespace Words {\n  export const yes = 'yes';\n}" };
  expect(await answers(files)).toMatchObject([{ message: expect.stringContaining('install tsx') }]);
});

test('a namespace of types, or in a string, needs no tsx', async () => {
  const code =
    'namespace A {\n  export type B = 1;\n}\nexport const f = () => `\nnamespace C { export const d = 1 }`.length';
  expect(await answers({ 'app.ts': code })).toMatchObject([{ output: 35 }]);
});

test('calls overlap in one process, which stays loaded for later samples', async () => {
  const code = `let waiting = [];
    export default () => new Promise((resolve) => {
      if (waiting.push(resolve) === 3) for (const each of waiting.splice(0)) each(process.pid);
    })`;
  const { run } = await open(project({ 'app.mjs': code }, {}, 'abc'));
  const all = [...(await run()), ...(await run({ sample: '1' }))];
  expect(new Set(all.map(({ output }) => output))).toEqual(new Set([expect.any(Number)]));
});

test('a function that blocks gets more processes', async () => {
  const code = `import fs from 'node:fs';
    export default ({ id }) => { fs.writeFileSync(id, ''); while (!['a', 'b', 'c'].every(fs.existsSync)); return id }`;
  expect((await answers({ 'app.mjs': code }, {}, 'abc')).map(({ output }) => output)).toEqual(['a', 'b', 'c']);
});

test.each(['process.exit(1)', 'await new Promise(() => {})', 'for (;;);'])(
  '%s fails only its own case',
  async (statement) => {
    const code = `export default async ({ id }) => {
    await new Promise((resolve) => setTimeout(resolve, id === 'b' ? 50 : 150));
    if (id === 'b') { ${statement} }
    return id;
  }`;
    const all = await answers({ 'app.mjs': code }, { timeout: 3 }, 'abc');
    expect(all.map(({ output, failure }) => output ?? failure)).toEqual(['a', 'crashed', 'c']);
  },
);

test('a missing file is a problem of the suite', async () => {
  const folder = write(scratch(), { 'a.eval.yml': suiteWith({ function: 'gone.ts' }) });
  expect((await open(folder)).problems).toMatchObject([{ rule: 'missing-file' }]);
});
