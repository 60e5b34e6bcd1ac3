import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

test.each([
  ['docs/calibration', { cases: 2, verdict: { agreed: 2 } }],
  ['bench/local-judge', { cases: 0, reruns: { cases: 1 } }],
])('the suite in %s.md calibrates as written, with no key', async (page, expected) => {
  const text = fs.readFileSync(new URL(`../../${page}.md`, import.meta.url), 'utf8');
  const [, suite, file] = /```yaml\n(# (\S+\.eval\.yml)\n[^`]*)```/.exec(text);
  const judge = await startJudge(({ prompt }) => Number(!/cash refund/.test(prompt)));
  const { report } = await cli(repo({ [file]: suite }), ['calibrate'], { env: { JUDGE_BASE_URL: judge.url } });
  expect(report).toMatchObject({ status: 'pass', problems: [], suites: [{ calibration: expected }] });
});
