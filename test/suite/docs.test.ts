import fs from 'node:fs';
import { expect, test } from 'vitest';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { RULES } from '../../src/core/rules.js';
import { READY_MADE } from '../../src/load/ready-made.js';
import { criterionSchema } from '../../src/model/rubric-schema.js';
import { CASE_FIELDS, suiteSchema } from '../../src/model/suite-schema.js';
import { validateRubricText } from '../support/rubric-text.js';
import { load } from './support.js';

const [suites, cases, lint] = ['suites', 'cases', 'lint'].map((page) =>
  fs.readFileSync(new URL(`../../docs/reference/${page}.md`, import.meta.url), 'utf8'),
);
const examples = [...(suites + cases).matchAll(/```yaml\n# (\S+\.eval\.yml)\n(.*?)```/gs)].map((match) =>
  match.slice(1),
);
const quoted = (text) => [...text.matchAll(/`(.+?)`/g)].map(([, word]) => word);

test.each(examples)('the example %s has no problems', async (name, text) => {
  expect((await load({ [name]: text })).problems).toEqual([]);
});

test('the table of labels fits the first example', async () => {
  const [name, text] = examples[0];
  const { suite, problems } = await load({
    [name]: `${text}calibration: l.csv`,
    'l.csv': /```csv\n(.*?)```/s.exec(cases)[1],
  });
  expect([problems, suite.calibration[0].labels]).toEqual([[], { correctness: 4.5, tone: 1, verdict: 1 }]);
});

test('every rule is listed under its severity', () => {
  const [, error, warning] = lint.split('\n## ');
  const listed = Object.entries({ error, warning }).flatMap(([severity, table]) =>
    quoted(table).map((rule) => [rule, severity]),
  );
  expect(Object.fromEntries(listed)).toEqual(RULES);
});

test('every key is in the reference', () => {
  for (const key of Object.keys({ ...suiteSchema.shape, ...criterionSchema.shape }))
    expect(suites).toContain(`| \`${key}\` |`);
  for (const field of CASE_FIELDS) expect(cases).toContain(`\`${field}\``);
});

test('each ready-made criterion is listed with what it needs', () => {
  const rows = suites.split('## Ready-made criteria')[1].match(/^\| `(?!use).*/gm);
  expect(rows.map(quoted)).toEqual(Object.entries(READY_MADE).map(([name, { needs }]) => [name, ...needs]));
});

test('the sample texts give their results', () => {
  const rows = [...lint.matchAll(/^\| `(\w+)` \| `(.+)` \| (\w+) \|$/gm)];
  const results = rows.map(([, scale, description]) => {
    const rubric = { pass_threshold: 1, criteria: [{ id: 'a', weight: 1, scale, description }] };
    const { problems } = validateRubricText(JSON.stringify(rubric), 'r.json', SCHEMAS);
    return problems.find(({ rule }) => rule !== 'no-anchors')?.severity ?? 'fine';
  });
  expect(results).toContain('error');
  expect(results).toEqual(rows.map((row) => row[3]));
});
