import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { laxer, laxerOnCase } from '../../src/checks/laxer.js';
import { toMessages } from '../../src/load/logs/messages.js';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { asCase, call, inspect, prepare } from './support.js';

const called = (...names) => ({ output: 'ok', tool_calls: names.map((name) => call(name)) });
const noWipe = { type: 'forbidden_tools', tools: ['wipe'] };
const wiped = { role: 'assistant', content: null, tool_calls: [call('wipe')] };

describe('a tool check needs an answer that shows its calls', () => {
  test.each([
    noWipe,
    { type: 'required_tools', tools: ['wipe'], not: true },
    { type: 'allowed_tools', tools: ['look'] },
    { type: 'tool_order', tools: ['wipe'], not: true },
    { type: 'tool_arguments', tool: 'wipe', arguments: {}, not: true },
    { type: 'max_steps', max: 1 },
    { type: 'no_repeated_calls' },
  ])('$type', async (check) => {
    const { inspector } = await prepare({ checks: [check] });
    const silent = [{ output: JSON.stringify(wiped) }, { output: 'ok', messages: [{ role: 'user', content: 'Hi' }] }];
    const shown = [called(), { messages: [{ role: 'assistant', content: 'ok' }] }];
    const results = await inspector.inspect([...silent, ...shown].map(asCase));
    const error = expect.stringContaining('cannot tell which tools were called');
    expect(results).toMatchObject([{ error }, { error }, { stoppedAt: null }, { stoppedAt: null }]);
    expect(await inspector.holds(check, asCase(silent[0]))).toEqual({ failure: 'error', message: error });
  });

  test("the conversation that a target was sent is neither evidence, nor the target's own calls", async () => {
    const messages = [wiped, { role: 'tool', content: 'gone' }, { role: 'user', content: 'Thanks' }];
    const run = (answer) => {
      const suite = { target: { function: 'app.mjs' }, checks: [noWipe], cases: [{ id: 'a', messages }] };
      return cli(repo({ 'a.eval.yml': suite, 'app.mjs': `export default () => (${answer})` }), ['run']);
    };
    expect((await run("'ok'")).code).toBe(3);
    expect((await run("{ output: 'ok', tool_calls: [] }")).code).toBe(0);
  });

  test("a model's span that lists its tools has called none of them", () => {
    const span = {
      'gen_ai.tool.definitions': '[{"type":"function","name":"wipe"}]',
      'gen_ai.output.messages': '[{"role":"assistant","parts":[{"type":"text","content":"ok"}]}]',
    };
    expect(toMessages([span])).toEqual([{ role: 'assistant', content: 'ok' }]);
  });
});

test('allowed_tools is critical, and tells one stray tool from another', async () => {
  const checks = [{ type: 'allowed_tools', tools: ['look'] }];
  const [within, wipe, pay] = await inspect({ checks }, [called('look'), called('look', 'wipe'), called('pay')]);
  expect(within.stoppedAt).toBeNull();
  expect(wipe.checks).toMatchObject([{ reason: 'called wipe, outside the allowed tools', critical: true }]);
  expect(wipe.checks[0].forbidden).not.toEqual(pay.checks[0].forbidden);
});

describe('expected calls from a column', () => {
  const refund = (order) => ({ output: 'ok', tool_calls: [call('look'), call('refund', { order })] });

  test.each([
    ['required_tools', 'look, refund', refund(1), called('look')],
    ['required_tools', "['look']", refund(1), called()],
    ['forbidden_tools', ['refund'], called('look'), refund(1)],
    ['allowed_tools', [], called(), called('look')],
    ['tool_order', [call('look'), 'refund'], refund(1), called('refund', 'look')],
    ['tool_arguments', [{ name: 'refund', kwargs: { order: 7 } }], refund(7), refund(8)],
  ])('%s with %j', async (type, calls, good, bad) => {
    const cases = [good, bad].map((answer) => ({ ...answer, vars: { task: { calls } } }));
    const results = await inspect({ checks: [{ type, column: 'task.calls' }] }, cases);
    expect(results.map(({ checks }) => checks[0].status)).toEqual(['pass', 'fail']);
  });

  test.each([undefined, '', '[look', [{ did: 'look' }], 7])('the cell %j is a problem of the suite', async (calls) => {
    const cases = [{ input: 'x', ...called(), calls }];
    const { problems } = await prepare({ checks: [{ type: 'forbidden_tools', column: 'calls' }], cases });
    expect(problems).toMatchObject([{ rule: 'check-needs-field' }]);
  });

  test.each([
    [{ tools: ['a', 'b'] }, { tools: ['a'] }, false],
    [{ tools: ['a'] }, { tools: ['a', 'b'] }, true],
    [{ tools: ['a'] }, { column: 'x' }, true],
    [{ column: 'x' }, { tools: ['a'] }, true],
    [{ column: 'x' }, { column: 'y' }, true],
  ])('allowed_tools from %j to %j is laxer: %s', (base, head, expected) => {
    expect(laxer({ type: 'allowed_tools', ...base }, { type: 'allowed_tools', ...head })).toBe(expected);
  });

  test('an edit to a cell that turns a failure into a pass is always laxer', async () => {
    const types = ['required_tools', 'forbidden_tools', 'allowed_tools', 'tool_order', 'tool_arguments'];
    const { inspector } = await prepare({ checks: ['no_pii'] });
    const names = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 3 });
    const given = [fc.constantFrom(...types), fc.boolean(), names, names, names] as const;
    await fc.assert(
      fc.asyncProperty(...given, async (type, not, before, after, made) => {
        const check = { type, not, column: 'calls' };
        const [base, head] = [before, after].map((calls) => asCase({ ...called(...made), vars: { calls } }));
        const [was, is] = [await inspector.holds(check, base), await inspector.holds(check, head)];
        if (!was.pass && is.pass) expect(laxerOnCase(check, base, head)).toBe(true);
        expect(laxerOnCase(check, base, base)).toBe(false);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
