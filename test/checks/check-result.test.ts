import { expect, test } from 'vitest';
import { hasPython } from '../process/support.js';
import { inspect } from './support.js';

const PROGRAMS = {
  javascript: [{ file: 'check.mjs' }, 'export default (output) => JSON.parse(output)'],
  python: [{ file: 'check.py' }, 'import json\ndef check(output):\n    return json.loads(output)'],
  command: [
    { command: 'node check.cjs' },
    `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { id, output } = JSON.parse(line);
      console.log(JSON.stringify({ ...JSON.parse(output), id }));
    });`,
  ],
};

const RESULTS = [
  [{ score: false }, 'fail'],
  [{ score: true }, 'pass'],
  [{ success: false, score: 0.2 }, 'fail'],
  [{ pass: true, score: false }, 'fail'],
  [{ pass: true, cached: false }, 'pass'],
  [{ score: 0.2, name: 'tone' }, 'pass'],
  [{ correct: false, score: 0.2 }, 'not_run'],
  [{ label: 'FAIL', score: 0.2 }, 'not_run'],
  [{ pass: 'false' }, 'not_run'],
  [{ pass: 0, score: 1 }, 'not_run'],
  [{ pass: true, error: 'no key' }, 'not_run'],
  [{ value: false }, 'not_run'],
  [[false], 'not_run'],
];

test.each(['javascript', 'command', ...(hasPython ? ['python'] : [])])("a %s check's false is false", async (type) => {
  const [settings, code] = PROGRAMS[type];
  const cases = RESULTS.map(([result]) => ({ output: JSON.stringify(result) }));
  const results = await inspect({ checks: [{ type, ...settings }] }, cases, { [settings.file ?? 'check.cjs']: code });
  expect(results.map(({ checks }, index) => [RESULTS[index][0], checks[0].status])).toEqual(RESULTS);
});
