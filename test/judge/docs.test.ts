import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

test('the suite in the judge’s reference runs as written, in one call', async () => {
  const text = fs.readFileSync(new URL('../../docs/reference/judge.md', import.meta.url), 'utf8');
  const [, suite, file] = /```yaml\n(# (\S+\.eval\.yml)\n[^`]*)```/.exec(text);
  const judge = await startJudge(({ criteria }) => ({
    scores: Object.fromEntries(criteria.map((id) => [id, id === 'policy_accuracy' ? 5 : 1])),
  }));
  const { report } = await cli(repo({ [file]: suite }), ['run'], { judge });
  expect(report).toMatchObject({ status: 'pass', problems: [], usage: { calls: 1 } });
});
