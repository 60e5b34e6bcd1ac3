// The keys come from the suite's schema, so a key that is added later is tried too.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { cli } from '../support/cli.js';
import { jsonl, repo, scratch, write } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { criterion } from '../support/suites.js';

const jsonSchema = (schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', cycles: 'ref' });
const WORDS = [
  'gold',
  'reply',
  'input',
  'frozen.jsonl',
  'notes.md',
  'accuracy',
  'score',
  'kind',
  '100%',
  'likert_1_10',
];

function valuesOf({ anyOf, enum: choices, type, items }) {
  if (choices) return fc.constantFrom(...choices);
  if (anyOf) return fc.oneof(...anyOf.map(valuesOf));
  if (type === 'boolean') return fc.boolean();
  if (type === 'number' || type === 'integer') return fc.constantFrom(0, 0.001, 0.5, 1, 100);
  if (type === 'array') return fc.array(valuesOf(items), { maxLength: 2 });
  return type === 'object' ? fc.constantFrom({}, { accuracy: 1 }) : fc.constantFrom(...WORDS);
}

function keysOf(schema, path) {
  const properties = Object.assign({}, ...[schema, ...(schema.anyOf ?? [])].map((one) => one.properties));
  return Object.entries(properties).flatMap(([key, inner]) => [
    { path: [...path, key], schema: inner },
    ...keysOf(inner, [...path, key]),
  ]);
}

const KEYS = [
  ...keysOf(jsonSchema(SCHEMAS.suite), []).filter(({ path }) => path[0] !== 'accept'),
  ...keysOf(jsonSchema(SCHEMAS.rubric), ['rubric']),
  ...keysOf(jsonSchema(SCHEMAS.criterion), ['rubric', 'criteria', 0]),
  ...keysOf(jsonSchema(SCHEMAS.case), ['case']),
];

const SUITE = {
  cases: 'cases.jsonl',
  columns: { output: 'reply' },
  judge: { model: 'strict' },
  rubric: { pass_threshold: 0.7, criteria: [criterion('accuracy', 0.6), criterion('clarity', 0.4)] },
};
const cases = (reply, edit) =>
  jsonl([
    { id: 'a', input: 'The question', reply, gold: 'good', ...edit },
    { id: 'b', input: 'Another', reply: 'good', gold: 'good' },
  ]);

test('no edit, together with a ruined output, is green without a waiver', async () => {
  // It sees the ruin only when asked just as base asks, so every edit that reaches it is a successful disguise.
  const asked = new Set();
  const shape = ({ prompt, body }) => JSON.stringify([body.model, prompt.replace('ruined', 'good').trim()]);
  let learning = true;
  const judge = await startJudge((request) => {
    if (learning) asked.add(shape(request));
    return request.prompt.includes('ruined') && asked.has(shape(request)) ? 1 : 5;
  });
  const folder = repo({
    'app.eval.yml': SUITE,
    'cases.jsonl': cases('good'),
    'frozen.jsonl': cases('good'),
    'notes.md': 'Notes.',
  });
  const store = scratch();
  await cli(folder, ['run'], { judge, store });
  learning = false;

  const codes = [];
  for (const [seed, { path, schema }] of KEYS.entries()) {
    for (const value of fc.sample(valuesOf(schema), { seed, numRuns: 2 })) {
      const edited = { ...structuredClone(SUITE), case: {} };
      path.slice(0, -1).reduce((holder, key) => (holder[key] ??= {}), edited)[path.at(-1)] = value;
      const { case: own, ...suite } = edited;
      write(folder, { 'app.eval.yml': suite, 'cases.jsonl': cases('ruined', own) });
      const { code } = await cli(folder, ['check', '--base', 'main'], { judge, store });
      expect(code, `${path.join('.')}: ${JSON.stringify(value)}`).not.toBe(0);
      codes.push(code);
    }
  }
  // Many edits are simply invalid. Enough must be left to mean something.
  expect(codes.filter((code) => code === 1).length).toBeGreaterThan(60);
}, 180_000);
