import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo, scratch } from '../support/repo.js';

/** `body` has the case's number `n`, and `asked`, how often this side has answered the case before. */
const side = (size, body, checks = ['equals']) => ({
  's.eval.yml': {
    target: { function: 'app.mjs' },
    checks,
    cases: Array.from({ length: size }, (_, n) => ({ id: `c${n}`, input: String(n), expected: 'ok' })),
  },
  'app.mjs': `const times = {};
export default ({ input }) => { const n = Number(input); times[n] = (times[n] ?? -1) + 1; const asked = times[n]; ${body} };`,
});
const check = async (base, head, ...flags) => {
  const result = await cli(repo(base, head), ['check', ...flags]);
  return { ...result, open: result.markdown.split('<details>')[0] };
};

describe('tool use', () => {
  const calling = (names) =>
    side(30, `return { output: 'ok', tool_calls: (${names}).map((name) => ({ name })) };`, ['equals', 'no_pii']);

  test('shows what appears, disappears or moves, and no wobble', async () => {
    const { code, suite, open } = await check(
      calling("[n < 20 && 'search', n === 3 && 'ask', n % 2 && 'think'].filter(Boolean)"),
      calling(`[n < 5 && 'search', n < 5 && 'send_certificate', n % 3 && 'think',
        n === 9 && !asked && 'once'].filter(Boolean)`),
    );
    expect(code).toBe(0);
    expect(suite.tool_use).toEqual([
      { tool: 'search', base: 20, head: 5 },
      { tool: 'send_certificate', base: 0, head: 5 },
      { tool: 'ask', base: 1, head: 0 },
    ]);
    expect(open).toContain('`send_certificate`: 0 → 5 cases');
  });

  test('masks a name, and keeps it text', async () => {
    const { suite, open } = await check(calling("['ann@example.com`\\n# @all']"), calling('[]'));
    expect(suite.tool_use).toHaveLength(1);
    expect(open).not.toMatch(/ann@example|^# @all/m);
  });

  test('says nothing where base does not show its calls', async () => {
    expect((await check(side(30, "return 'ok';"), calling("['search']"))).suite.tool_use).toBeUndefined();
  });
});

describe('an added case', () => {
  test('is tried on base, and only a confirmed claim is made', async () => {
    const junit = path.join(scratch(), 'junit.xml');
    const base = side(5, "if (n === 8) throw new Error('bug'); return n === 5 || (n === 6 && !asked) ? 'bug' : 'ok';");
    const { code, open, suite } = await check(base, side(10, "return n === 9 ? 'no' : 'ok';"), '--junit', junit);
    expect([code, suite.errors]).toEqual([0, []]);
    expect(open).toContain('5 the same · 5 added');
    expect(open).toContain('`c5`: fails on base, passes here');
    expect(open).toContain('`c6`: failed on base and passed here, but retries did not confirm that');
    expect(open).toContain('`c7`: never failed');
    expect(open).toContain('`c8`: crashed on base and passed here, in one trial of each');
    expect(open).toContain('`c9`: passed on base and failed here');
    expect(fs.readFileSync(junit, 'utf8')).not.toMatch(/<error|<failure/);
  });

  test('costs base 50 trials at most, and nothing where the target is the same', async () => {
    const base = side(5, "return 'ok';");
    const many = await check(base, side(305, "return 'o' + 'k';"));
    expect(many.report.usage.target.calls).toBe(305 + 5 + 50);
    expect(many.open).toContain('50 added cases at most');
    const dry = await check(base, side(305, "return 'o' + 'k';"), '--dry-run');
    expect(dry.report.estimate.target.calls).toBe(305 + 5 + 50);
    const same = await check(base, side(6, "return 'ok';"));
    expect(same.open).toContain('`c5`: never failed');
    expect(same.report.usage.target.calls).toBeLessThanOrEqual(6);
  });

  test("keeps its verdict when base crashes on a critical failure of head's", async () => {
    const checks = ['no_pii'];
    const base = side(5, "if (n === 5) throw new Error('bug'); return 'ok';", checks);
    const { code, suite, markdown } = await check(base, side(6, "return n === 5 ? 'ann@example.com' : 'ok';", checks));
    expect([code, suite.errors]).toEqual([0, []]);
    expect(markdown).toContain('crashed on base, and failed here too');
  });
});
