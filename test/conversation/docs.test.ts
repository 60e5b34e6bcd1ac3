import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

test('the suites in the guide pass as they are written', async () => {
  const blocks = fs.readFileSync('docs/agents.md', 'utf8').matchAll(/```\w+\n(?:#|\/\/) (\S+)\n(.*?)```/gs);
  const folder = repo(Object.fromEntries([...blocks].map(([, file, text]) => [file, text])));
  const judge = await startJudge(({ criteria }) => (criteria.length > 0 ? 1 : { content: 'No, leave it. [END]' }));
  const { report } = await cli(folder, ['run'], { judge });
  expect([report.problems, report.suites.map(({ status }) => status)]).toEqual([[], ['pass', 'pass']]);
});
