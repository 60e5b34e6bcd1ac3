import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { editsIn, linesIn, undoIn } from '../../src/blame/edits.js';
import { seededRandom } from '../../src/stats/random.js';
import { action, openPullRequest } from '../github/runner.js';
import { cli } from '../support/cli.js';
import { commit, git, repo, scratch, write } from '../support/repo.js';
import { serve, startJudge } from '../support/servers.js';

const BLAME = ['blame', '--base', 'main'];
const cases = Array.from({ length: 12 }, (_, n) => ({ id: `c${n}`, input: `q${n}`, n, expected: 'ok' }));
const suite = (target = { function: 'app.mjs' }) => ({ target, checks: ['equals'], cases });
const prompt = (edits = {}) => Array.from({ length: 12 }, (_, n) => `${edits[n + 1] ?? `Rule ${n + 1}.`}\n`).join('');
const app = (fails = "prompt.includes('curt')") => `import fs from 'node:fs';
const prompt = fs.readFileSync('prompt.md', 'utf8');
export default ({ n }) => {
  if (process.env.TALLY) fs.appendFileSync(process.env.TALLY, '.');
  return ${fails} ? 'bad' : 'ok';
};
`;
const project = (changes, files = {}) =>
  repo({ 's.eval.yml': suite(), 'prompt.md': prompt(), 'app.mjs': app(), ...files }, changes);
const places = ({ suite }) => suite.causes.map(({ file, line }) => `${file}:${line}`).sort();

test('names an uncommitted line, leaves the tree and later checks alone, and is free to run again', async () => {
  const dir = write(project({}), { 'prompt.md': prompt({ 2: 'Smile.', 5: 'Wave.', 6: 'Be curt.', 11: 'Bow.' }) });
  const options = { store: scratch(), env: { TALLY: path.join(scratch(), 'tally') } };
  const runs = () => fs.readFileSync(options.env.TALLY).length;
  const state = () => [git(dir, 'diff'), git(dir, 'status', '--short'), git(dir, 'worktree', 'list')];
  const before = state();
  const first = await cli(dir, BLAME, options);
  expect(first.code).toBe(1);
  expect(first.suite.causes).toMatchObject([{ file: 'prompt.md', line: 6, cases: cases.map(({ id }) => id) }]);
  expect(first.markdown).toContain('`prompt.md:6` caused this: 12 of 12 cases fail, up from 0.');
  expect(first.markdown).toContain('- Rule 6.\n+ Be curt.');
  expect(state()).toEqual(before);

  const paid = runs();
  expect((await cli(dir, BLAME, options)).suite.causes).toEqual(first.suite.causes);
  expect(runs()).toBe(paid);

  commit(dir, { 'prompt.md': prompt({ 2: 'Smile.', 5: 'Wave.', 11: 'Bow.' }) });
  const mended = await cli(dir, BLAME, options);
  expect(mended.stdout).toContain('Nothing to blame: the check is green.');
  expect(runs() - paid).toBe(12);
});

test('names each of two edits that break different cases', async () => {
  const files = { 'app.mjs': app("prompt.includes(n < 6 ? 'curt' : 'rude')") };
  const result = await cli(project({ 'prompt.md': prompt({ 2: 'curt', 5: 'Wave.', 9: 'rude' }) }, files), BLAME);
  expect(places(result)).toEqual(['prompt.md:2', 'prompt.md:9']);
  expect(result.suite.causes.find(({ line }) => line === 2).cases).toEqual(['c0', 'c1', 'c2', 'c3', 'c4', 'c5']);
});

test('says so when undoing no one edit helps', async () => {
  const result = await cli(project({ 'prompt.md': prompt({ 2: 'curt', 5: 'curt', 9: 'curt' }) }), BLAME);
  expect(result.suite.causes).toEqual([]);
  expect(result.markdown).toContain('No single edit accounts for the fall');
});

test.each([
  ['an innocent rename', 'ok', { 'prompt.md': prompt({ 4: 'curt', 8: 'Wave.' }) }, ['prompt.md:4']],
  ['a guilty rename', 'bad', { 'prompt.md': prompt({ 8: 'Wave.' }) }, ['app.mjs:1', 'word.mjs:1']],
])('copes with %s, half of which cannot start', async (_, word, more, expected) => {
  const side = (name, value) => ({
    'word.mjs': `export const ${name} = '${value}';\n`,
    'app.mjs': `import { ${name} as word } from './word.mjs';\n${app("word === 'bad' || prompt.includes('curt')")}`,
  });
  expect(places(await cli(project({ ...side('after', word), ...more }, side('before', 'ok')), BLAME))).toEqual(
    expected,
  );
});

test.each([
  ['Adding', "fs.existsSync('new/flag')", { 'new/flag': 'on\n' }, 'new/flag'],
  ['Deleting', "!fs.existsSync('old/flag')", { 'old/flag': null }, 'old/flag'],
])('%s a file, uncommitted', async (verb, fails, changes, file) => {
  const dir = project({ 'prompt.md': prompt({ 3: 'Wave.' }) }, { 'app.mjs': app(fails), 'old/flag': 'on\n' });
  expect((await cli(write(dir, changes), BLAME)).markdown).toContain(`${verb} \`${file}\` caused this`);
});

test("names a command's setting in the suite", async () => {
  const side = (MODE) => suite({ command: 'node cli.mjs', env: { MODE } });
  const command = `import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify({ id: JSON.parse(line).id, output: process.env.MODE }));`;
  const changes = { 's.eval.yml': side('bad'), 'prompt.md': prompt({ 3: 'Wave.' }) };
  const result = await cli(project(changes, { 's.eval.yml': side('ok'), 'cli.mjs': command }), BLAME);
  expect(places(result)).toEqual(['s.eval.yml:5']);
});

test.each([
  ['line', { 'prompt.md': `${prompt({ 3: 'Wave.', 7: 'curt' })}{{input}}` }, 'prompt.md:7'],
  ['model', { 's.eval.yml': suite({ prompt: 'prompt.md', model: 'small' }) }, 's.eval.yml:4'],
])("names a prompt target's %s", async (_, changes, place) => {
  const model = await startJudge(({ prompt, body }) => ({
    content: prompt.includes('curt') || body.model === 'small' ? 'bad' : 'ok',
  }));
  const files = { 's.eval.yml': suite({ prompt: 'prompt.md', model: 'large' }), 'prompt.md': `${prompt()}{{input}}` };
  const dir = project({ 'prompt.md': `${prompt({ 3: 'Wave.' })}{{input}}`, ...changes }, files);
  const options = { store: scratch(), env: { TARGET_BASE_URL: model.url, TARGET_API_KEY: 'test-target-key' } };
  expect(places(await cli(dir, BLAME, options))).toEqual([place]);
  const paid = model.requests.length;
  await cli(dir, BLAME, options);
  expect(model.requests).toHaveLength(paid);
});

test('names the source of what `setup` builds, where undoing half of a rename fails the build', async () => {
  const side = (name) => ({
    'part.txt': `${name}\n`,
    'build.sh': `grep -q ${name} part.txt && cp prompt.md built.md\n`,
  });
  const files = {
    ...side('before'),
    's.eval.yml': suite({ function: 'app.mjs', setup: 'sh build.sh' }),
    'app.mjs': app().replace('prompt.md', 'built.md'),
    '.gitignore': 'built.md',
  };
  const dir = project({ ...side('after'), 'prompt.md': prompt({ 3: 'Wave.', 7: 'curt' }) }, files);
  const result = await cli(dir, BLAME);
  expect([places(result), result.suite.causes_note]).toEqual([['prompt.md:7'], undefined]);
});

test('names the edit that spoils a later turn of a conversation', async () => {
  const user = await startJudge(() => ({ content: 'And then?' }));
  const talks = cases.map(({ input, ...rest }) => ({ ...rest, scenario: input }));
  const files = {
    's.eval.yml': { ...suite(), user: { model: 'customer', max_turns: 2 }, cases: talks },
    'app.mjs': app("messages.length > 1 && prompt.includes('curt')").replace('{ n }', '{ messages }'),
  };
  const dir = project({ 'prompt.md': prompt({ 3: 'Wave.', 7: 'curt', 10: 'Bow.' }) }, files);
  expect(places(await cli(dir, BLAME, { judge: user }))).toEqual(['prompt.md:7']);
});

describe('a search that is cut short', () => {
  const STARTS = Array.from({ length: 14 }, (_, n) => n * 12);
  const CAUSES = { 'prompt.md:2': 'c0,c1,c2,c3,c4,c5', 'prompt.md:9': 'c10,c11,c6,c7,c8,c9' };
  const shown = ({ suite }) =>
    Object.fromEntries(suite.causes.map(({ file, line, cases }) => [`${file}:${line}`, String(cases.toSorted())]));

  /** Each answer costs a cent. `isDown` is given the number of each request that follows the check. */
  async function afterCheck(isDown = () => false) {
    let searched = Number.NaN;
    const model = await startJudge(({ prompt }) => {
      if (isDown(searched++)) return { status: 400, body: { error: { message: 'Down.' } } };
      const content = prompt.includes(/q[0-5]$/.test(prompt) ? 'curt' : 'rude') ? 'bad' : 'ok';
      return { content, usage: { prompt_tokens: 1, completion_tokens: 1 } };
    });
    const target = { prompt: 'prompt.md', model: 'large', price: { input: 0, output: 10_000 } };
    const files = { 's.eval.yml': suite(target), 'prompt.md': `${prompt()}{{input}}` };
    const dir = project({ 'prompt.md': `${prompt({ 2: 'curt', 5: 'Wave.', 9: 'rude', 11: 'Bow.' })}{{input}}` }, files);
    const [checked, env] = [scratch(), { TARGET_BASE_URL: model.url, TARGET_API_KEY: 'test-target-key' }];
    await cli(dir, ['check', '--base', 'main'], { store: checked, env });
    return (...flags) => {
      const store = scratch();
      fs.cpSync(checked, store, { recursive: true });
      searched = 0;
      return cli(dir, [...BLAME, ...flags], { store, env });
    };
  }

  /** The check stays red, and whatever is named is right. A search that is not whole says so. */
  function expectOnlyShown(result) {
    expect(result.code).toBe(1);
    expect(CAUSES).toMatchObject(shown(result));
    if (result.suite.causes.length < 2) expect(result.suite.causes_note).toContain('incomplete');
  }

  test.each([
    ['for good', Number.POSITIVE_INFINITY],
    ['for a moment', 2],
  ])('by a provider that fails %s names only what it has shown', async (_, length) => {
    let start = 0;
    const blame = await afterCheck((number) => number >= start && number < start + length);
    for (start of STARTS) expectOnlyShown(await blame());
  });

  test('by the budget names only what it has shown', async () => {
    const blame = await afterCheck();
    const results = [];
    for (const cents of [...STARTS, 10_000]) results.push(await blame('--budget', String(cents / 100)));
    results.forEach(expectOnlyShown);
    expect([shown(results[0]), shown(results.at(-1))]).toEqual([{}, CAUSES]);
  });
});

test("the Action's input puts the cause in the summary", async () => {
  const origin = project({ 'prompt.md': prompt({ 3: 'Wave.', 7: 'curt' }) });
  const { code, summary } = await action(origin, openPullRequest(origin), { env: { INPUT_BLAME: 'true' } });
  expect([code, summary]).toEqual([1, expect.stringContaining('`prompt.md:7` caused this')]);
});

test('names the edit that makes head crash', async () => {
  const changes = { 'app.mjs': app('missing.name'), 'prompt.md': prompt({ 3: 'Wave.' }) };
  expect(places(await cli(project(changes), BLAME))).toEqual(['app.mjs:5']);
});

test('has nothing to blame for a URL', async () => {
  const env = {
    OLD: await serve(() => ({ body: { output: 'ok' } })),
    NEW: await serve(() => ({ body: { output: 'bad' } })),
  };
  const dir = project({ 'prompt.md': 'curt' }, { 's.eval.yml': suite({ url_env: { base: 'OLD', head: 'NEW' } }) });
  expect((await cli(dir, BLAME, { env })).markdown).toContain('Nothing to blame: the target is a URL');
});

test('has nothing to blame for saved outputs, and refuses too many edits', async () => {
  const saved = (output) => ({ 's.eval.yml': { checks: ['equals'], cases: [{ ...cases[0], output }] } });
  expect((await cli(repo(saved('ok'), saved('bad')), BLAME)).markdown).toContain('the outputs are saved');
  const many = Object.fromEntries(Array.from({ length: 64 }, (_, n) => [`notes/${n}.txt`, 'new']));
  const result = await cli(project({ ...many, 'prompt.md': 'curt' }), BLAME);
  expect([result.code, result.suite.causes_note]).toEqual([1, expect.stringContaining('65 edits')]);
});

test("undoing every edit, whole or a line at a time, gives base's text", () => {
  const random = seededRandom('edits');
  const text = () => Array.from({ length: 1 + random() * 9 }, () => 'abc'[Math.floor(random() * 3)]).join('\n');
  const source = (content) => {
    const entries = () => new Map([['f', { mode: '100644', id: content }]]);
    return { shortcutOn: () => undefined, entries, currentEntries: entries, read: () => Buffer.from(content) };
  };
  for (let round = 0; round < 300; round++) {
    const [before, after] = [text(), text()];
    const edits = editsIn('f', source(before), source(after));
    for (const all of [edits, edits.flatMap(linesIn)]) expect(String(undoIn(Buffer.from(after), all))).toBe(before);
  }
});
