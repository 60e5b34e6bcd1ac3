import fs from 'node:fs';
import { expect, test } from 'vitest';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { RULES } from '../../src/core/rules.js';
import { validateRubricText } from '../../src/load/lint/rubric-text.js';
import { criterionSchema } from '../../src/model/rubric-schema.js';
import { CASE_FIELDS, suiteSchema } from '../../src/model/suite-schema.js';
import { load } from './support.js';

const [suites, caseFiles, lint] = ['suites', 'case-files', 'lint'].map((page) =>
  fs.readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'),
);
const examples = [...(suites + caseFiles).matchAll(/```yaml\n# (\S+\.eval\.yml)\n(.*?)```/gs)].map((match) =>
  match.slice(1),
);

test.each(examples)('the example %s has no problems', async (name, text) => {
  expect((await load({ [name]: text })).problems).toEqual([]);
});

test('the table of labels fits the first example', async () => {
  const [name, text] = examples[0];
  const { suite, problems } = await load({
    [name]: `${text}calibration: l.csv`,
    'l.csv': /```csv\n(.*?)```/s.exec(caseFiles)[1],
  });
  expect([problems, suite.calibration[0].labels]).toEqual([[], { policy_accuracy: 4.5, tone: 1, verdict: 1 }]);
});

test('every rule is listed with its severity', () => {
  const listed = [...lint.matchAll(/^\| `([a-z-]+)` \| (error|warning) \|/gm)];
  expect(Object.fromEntries(listed.map((match) => match.slice(1)))).toEqual(RULES);
});

test('every key is in the reference', () => {
  for (const key of Object.keys({ ...suiteSchema.shape, ...criterionSchema.shape }))
    expect(suites).toContain(`| \`${key}\` |`);
  for (const field of CASE_FIELDS) expect(caseFiles).toContain(`\`${field}\``);
});

test.each([
  ['Ladders', 'pass_fail'],
  ['Scores in text', 'likert_1_5'],
])('the texts under "%s" give their results', (heading, scale) => {
  const section = lint.split(`### ${heading}`)[1].split('\n#')[0];
  const rows = [...section.matchAll(/^\| `(.+)` \| (error|fine) \|$/gm)];
  const results = rows.map(([, description]) => {
    const rubric = { pass_threshold: 1, criteria: [{ id: 'a', weight: 1, scale, description }] };
    const { problems } = validateRubricText(JSON.stringify(rubric), 'r.json', SCHEMAS);
    return problems.some(({ severity }) => severity === 'error') ? 'error' : 'fine';
  });
  expect(results).toContain('error');
  expect(results).toEqual(rows.map((row) => row[2]));
});
