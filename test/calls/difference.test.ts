import { expect, test } from 'vitest';
import { firstDifference } from '../../src/calls/difference.js';
import { app, project } from './support.js';

const tool = (description) => ({ type: 'function', function: { name: 'refund', description } });
const sending = ({ system = 'Help.\nBe kind.\nSign off.', ...options }) =>
  `await chat('Plan.', 'it'); return chat(${JSON.stringify(system)}, 'it', ${JSON.stringify(options)});`;

async function differenceOf(base, head) {
  const { run } = await project();
  const { answers, outlines } = await run(app(`if (input === 'base') { ${sending(base)} } ${sending(head)}`), [
    'base',
    'head',
  ]);
  return firstDifference(...answers.map(({ calls }) => outlines.requestsIn(calls)), outlines);
}

test.each([
  [
    {},
    { system: 'Help.\nBe curt.\nSign off.' },
    { part: 'message 1 (system)', base_lines: 'Be kind.', head_lines: 'Be curt.' },
  ],
  [{}, { body: { model: 'gpt-6-sol' } }, { part: 'model', base_lines: 'gpt-6-luna', head_lines: 'gpt-6-sol' }],
  [{ body: { temperature: 0 } }, {}, { part: 'parameter temperature', base_lines: '0', head_lines: '' }],
  [
    { body: { tools: [tool('Refunds.')] } },
    { body: { tools: [tool('Refunds anything.')] } },
    { part: 'tool refund', base_lines: 'description: Refunds.', head_lines: 'description: Refunds anything.' },
  ],
  [
    {},
    { headers: { 'x-route': 'hush' } },
    { part: 'header x-route', base_lines: '', head_lines: expect.stringMatching(/^\[hidden/) },
  ],
])('from %j to %j', async (base, head, part) => {
  expect(await differenceOf(base, head)).toEqual({ request: 2, parts: [part], unseen: [] });
});

test('equal requests have none', async () => {
  expect(await differenceOf({}, {})).toBeUndefined();
});

test("head's new lines are known from the hashes of base's, whose text is not", async () => {
  const { run } = await project();
  const base = await run(app(sending({})));
  const { answer, outlines } = await run(app(sending({ system: 'Help.\nBe curt.\nSign off.' })));
  expect(firstDifference(base.answer.calls.requests, answer.calls.requests, outlines)).toEqual({
    request: 2,
    parts: [{ part: 'message 1 (system)', head_lines: 'Be curt.' }],
    unseen: ['base'],
  });
});
