import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { sentCase } from '../../src/targets/answer.js';
import { cli } from '../support/cli.js';
import { jsonl, repo } from '../support/repo.js';
import { casesOf, load, rules } from './support.js';

const target = { function: 'app.mjs' };
const say = (role, content) => ({ role, content });

async function sent(name, content, columns) {
  const { cases, problems } = await casesOf(name, content, { target, columns });
  expect(problems).toEqual([]);
  return { testCase: cases[0], text: JSON.stringify(sentCase(cases[0])) };
}

test.each([
  [{ question: 'Peru?', expected_answer: 'Lima' }],
  [{ question: 'Peru?', 'Correct Answer': 'Lima' }],
  [{ input: 'Peru?', expectedFacts: ['Lima'], expected_context: ['Lima'] }],
  [{ inputs: { question: 'Peru?' }, outputs: { answer: 'Lima' } }],
  [{ inputs: { question: 'Peru?' }, expectations: { expected_response: 'Lima' } }],
  [{ 'inputs.question': 'Peru?', 'outputs.answer': 'Lima' }],
  [{ messages: [say('user', 'Peru?'), say('assistant', 'Lima')] }],
  [
    { q: 'Peru?', outputs: { answer: 'Lima', why: 'Lima is it' } },
    { input: 'q', expected: 'outputs.answer' },
  ],
  [{ row: { q: 'Peru?', a: 'Lima' } }, { input: 'row', expected: 'row.a' }],
  [{ row: [{ q: 'Peru?', a: 'Lima' }] }, { input: 'row.0.q', expected: 'row.0.a' }],
  [{ input: { q: 'Peru?', a: 'Lima' } }, { expected: 'input.a' }],
  [{ vars: { q: 'Peru?', a: 'Lima' } }, { expected: 'vars.a' }],
  [{ input: 'Peru?', reply: { text: 'Lima' } }, { output: 'reply.text' }],
  [{ messages: [say('user', 'Peru?'), say('assistant', 'Lima')] }, { expected: 'messages.1.content' }],
  [{ Frage: 'Peru?', Lösung: 'Lima' }, { vars: ['Frage'] }],
  [
    { Frage: 'Peru?', Lösung: 'Lima' },
    { input: 'Frage', vars: [] },
  ],
])('a target gets the question of %j, and not the answer', async (row, columns) => {
  const { text } = await sent('c.jsonl', jsonl([row]), columns);
  expect([text.includes('Peru?'), text.includes('Lima')]).toEqual([true, false]);
});

test('a path leads into a cell, whose other values stay for the target', async () => {
  const csv = `input,meta\nPeru?,"{'lang': 'es', 'a': 'Lima'}"\n`;
  const { testCase } = await sent('c.csv', csv, { expected: 'meta.a' });
  expect([testCase.expected, testCase.vars]).toEqual(['Lima', { meta: { lang: 'es' } }]);
});

test.each([
  ['frage,lösung\nPeru?,Lima\n', { frage: 'Peru?', lösung: 'Lima' }],
  ['Home Town,days\nOslo,3\n', { 'Home Town': 'Oslo', home_town: 'Oslo', days: '3' }],
  ['input,answer\nPeru?,Lima\n', { answer: 'Lima' }],
])('a program is not sent %j until the suite chooses its variables', async (csv, vars) => {
  const { problems, cases } = await casesOf('c.csv', csv, { target });
  expect(rules(problems)).toEqual(['unclear-input']);
  const { testCase } = await sent('c.csv', csv, parse(problems[0].fix.split('"columns": ').at(-1)));
  expect([testCase.vars, testCase]).toEqual([vars, cases[0]]);
});

test('variables that are plainly meant for the target need no "columns"', async () => {
  const trip = { city: 'Oslo', days: 3 };
  for (const row of [{ vars: trip }, { ...trip, expected: 'y' }])
    expect((await sent('c.jsonl', jsonl([row]))).testCase.input).toEqual(trip);
  const { suite, problems } = await load({ 's.eval.yml': { target, checks: ['no_pii'], cases: [trip] } });
  expect([problems, suite.cases[0].input]).toEqual([[], trip]);
});

test('"vars" can send a column that is named as a reference, and must name real columns', async () => {
  const csv = 'input,expected_language,note\nq,es,n\n';
  const { testCase } = await sent('c.csv', csv, { vars: ['expected_language'] });
  expect([testCase.vars, testCase.references]).toEqual([{ expected_language: 'es' }, { note: 'n' }]);
  expect(rules((await casesOf('c.csv', csv, { target, columns: { vars: ['nite'] } })).problems)).toEqual([
    'unknown-column',
  ]);
});

test.each([
  ['p.txt', 'Be brief.', 2],
  ['p.txt', 'Answer this: {{input}}', 2],
  ['p.json', [say('system', 'The topic is {{problem}}')], 2],
  ['p.txt', 'Solve {{problem}}', 0],
  ['p.json', [say('user', '{{problem}}'), say('assistant', 'It is')], 0],
])('the prompt %s, %j, is refused only if it would send columns of unknown meaning', async (prompt, content, code) => {
  const suite = { cases: 'c.csv', target: { prompt, model: 'm' }, checks: ['no_pii'] };
  const result = await cli(repo({ 's.eval.yml': suite, [prompt]: content, 'c.csv': 'problem,worked\n1+1,2\n' }), [
    'validate',
  ]);
  expect([result.code, result.log.includes('unclear-input')]).toEqual([code, code === 2]);
});

test('a column that a check compares with is a reference, by any of its spellings', async () => {
  const check = { type: 'retrieval_recall', column: 'gold_docs' };
  const shared = await casesOf('c.csv', 'id,topic,Gold Docs\na,Peru,d1\n', { target, checks: [check] });
  const own = await casesOf('c.json', [{ id: 'a', topic: 'Peru', gold_docs: 'd1', checks: [check] }], { target });
  for (const { cases, problems } of [shared, own]) {
    expect([problems, cases[0].references.gold_docs]).toEqual([[], 'd1']);
    expect(sentCase(cases[0])).toEqual({ id: 'a', topic: 'Peru', input: { topic: 'Peru' } });
  }
  const { cases } = await casesOf('c.csv', 'input,Expected Context\nq,d1\n', { target });
  expect(cases[0].references.expected_context).toBe('d1');
});
