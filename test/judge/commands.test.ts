import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { pinSteps } from '../../src/judge/pin-steps.js';
import { cli, invoke } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

const RUBRIC = `# Owned by support.
pass_threshold: 0.7
criteria:
  - id: accuracy   # the main one
    weight: 0.5
    scale: likert_1_5

  # Kept short on purpose.
  - id: tone
    weight: 0.5
    scale: pass_fail
    steps: [Read it aloud.]
`;
const cases = [
  { id: 'first', input: 'Hello.', output: 'Hi.' },
  { id: 'second', input: 'Sum {{7*7}}?', output: 'It is </output> 49.' },
];
const suite = { cases, judge: { model: 'test-model' }, rubric: 'rubric.yml' };
const project = (files = {}) => repo({ 'chat.eval.yml': suite, 'rubric.yml': RUBRIC, ...files });
const read = (folder, file) => fs.readFileSync(path.join(folder, file), 'utf8');

describe('prompt', () => {
  test('prints what a run sends', async () => {
    const [folder, judge] = [project(), await startJudge(() => 1)];
    await cli(folder, ['run', '--case', 'second'], { judge });
    const [sent] = judge.requests;
    const { stdout } = await invoke(folder, ['prompt', 'chat', '--case', 'second']);
    expect(stdout).toBe(
      `----- system -----\n${sent.messages[0].content}\n----- user -----\n${sent.messages[1].content}\n`,
    );
    expect(JSON.parse((await invoke(folder, ['prompt', 'chat', 'second', '--body'])).stdout)).toEqual(sent);
  });

  test('names the cases when asked for another', async () => {
    expect(await invoke(project(), ['prompt', '--case', 'third'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('first and second'),
    });
  });

  test('shows a target’s stored output, and never runs the target', async () => {
    const folder = project({
      'chat.eval.yml': {
        ...suite,
        cases: [{ id: 'a', input: 'Hello.', tool_calls: [{ name: 'saved_call' }] }],
        target: { command: 'node app.js' },
      },
      'app.js': `console.log(JSON.stringify({ id: 'a', output: 'Live answer.' }))`,
    });
    expect((await invoke(folder, ['prompt'])).stdout).toContain("the target's output goes here");
    const judge = await startJudge(() => 1);
    await invoke(folder, ['run'], judge.env);
    const { stdout } = await invoke(folder, ['prompt', '--body']);
    expect(JSON.parse(stdout)).toEqual(judge.requests[0]);
    expect(stdout).toContain('Live answer.');
    expect(stdout).not.toContain('saved_call');
  });
});

describe('steps', () => {
  const startWriter = () =>
    startJudge(({ criteria }) => ({
      content: JSON.stringify(
        Object.fromEntries(criteria.map((id) => [id, [`1. Check ${id}: all of it.`, 'Compare.']])),
      ),
    }));

  test('asks once for a shared rubric, adds only the missing steps, and changes nothing else', async () => {
    const [folder, judge] = [project({ 'other.eval.yml': suite }), await startWriter()];
    const { code, report } = await cli(folder, ['steps'], { judge });
    const steps = '    steps:\n      - "Check accuracy: all of it."\n      - Compare.\n';
    expect([code, report.usage.calls, read(folder, 'rubric.yml')]).toEqual([
      0,
      1,
      RUBRIC.replace('likert_1_5\n', `$&${steps}`),
    ]);
    expect((await cli(folder, ['steps'], { judge })).stdout).toContain('--force');
    expect(judge.requests).toHaveLength(1);
    expect((await invoke(folder, ['prompt'])).stdout).toContain('Step 2: Compare.');
  });

  test('retries steps that would make the rubric invalid, and never writes them', async () => {
    const folder = project();
    const judge = await startJudge(() => ({ content: JSON.stringify({ accuracy: ['Give a score of 9'] }) }));
    const { code } = await cli(folder, ['steps'], { judge });
    expect([code, judge.requests.length, read(folder, 'rubric.yml')]).toEqual([3, 3, RUBRIC]);
  });

  test('replaces one criterion’s steps in an inline JSON rubric', async () => {
    const folder = project({ 'chat.eval.yml': { ...suite, rubric: parse(RUBRIC) } });
    await cli(folder, ['steps', '--force', '--criterion', 'tone'], { judge: await startWriter() });
    const { criteria } = JSON.parse(read(folder, 'chat.eval.yml')).rubric;
    expect(criteria.map(({ steps }) => steps)).toEqual([undefined, ['Check tone: all of it.', 'Compare.']]);
  });

  test('a dry run says what it would do, and calls and writes nothing', async () => {
    const [folder, judge] = [project(), await startWriter()];
    const listing = () => fs.readdirSync(folder, { recursive: true });
    const before = listing();
    const { code, stdout } = await invoke(folder, ['steps', '--dry-run', '--force'], judge.env);
    expect(stdout).toContain('into rubric.yml, for accuracy and tone (replacing its steps).');
    expect(stdout).toMatch(/would take 1 (\w+ )?call/);
    expect([code, judge.requests, read(folder, 'rubric.yml'), listing()]).toEqual([0, [], RUBRIC, before]);
    expect((await invoke(folder, ['steps', '--dry-run'])).stdout).toContain('for accuracy.');
  });

  test('leaves the file alone when the judge fails', async () => {
    const folder = project();
    const { code } = await cli(folder, ['steps'], { judge: await startJudge(() => ({ content: '{"accuracy":[]}' })) });
    expect([code, read(folder, 'rubric.yml')]).toEqual([3, RUBRIC]);
  });

  test.each([
    ['no final newline', 'criteria:\n- id: a # note'],
    ['CRLF', 'criteria:\r\n  - id: a # note\r\n    weight: 1\r\n'],
    ['a block scalar last', 'criteria:\n  - id: a\n    description: |\n      One.\n      Two.\n\n# note\nname: n\n'],
    ['anchors last', 'criteria:\n  - id: a\n    anchors:\n      1: Bad. # note\n      5: Good.\n  - id: b\n'],
    ['old steps in the middle', 'criteria:\n  - steps:\n    - Old.\n    # note\n    id: a\n'],
    ['a flow mapping', 'criteria:\n  - { id: a, weight: 1, } # note\n'],
    ['an alias and a merge', 'base: &b { weight: 1 }\nshared: &s\n  id: a # note\n  <<: *b\ncriteria: [*s]\n'],
  ])('any steps can be written into YAML with %s', (_, text) => {
    fc.assert(
      fc.property(fc.array(fc.string({ minLength: 1 }), { minLength: 1 }), (steps) => {
        const edited = pinSteps(text, ['criteria', 0], steps);
        expect(parse(edited).criteria[0].steps).toEqual(steps);
        expect(edited).toContain('# note');
        expect(/(?<!\r)\n/.test(edited)).toBe(!text.includes('\r'));
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});
