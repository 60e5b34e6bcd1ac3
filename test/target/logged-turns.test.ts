import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sendable } from '../../src/targets/logged-turns.js';

const call = (id, name = 'find') => ({ id, type: 'function', function: { name, arguments: '{"a": 1}' } });
const result = (tool_call_id, content) => ({ role: 'tool', tool_call_id, content });
const calling = (...tool_calls) => ({ role: 'assistant', content: null, tool_calls });
const IMAGE = { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } };

test('a conversation that an API takes is sent as it is', () => {
  const talk = [{ role: 'user', name: 'ann', content: [IMAGE] }, calling(call('a')), result('a', 'Late.')];
  expect(sendable(talk)).toEqual(talk);
});

test.each([
  [{ type: 'input_image', image_url: IMAGE.image_url.url }, IMAGE],
  [{ type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } }, IMAGE],
  [
    { type: 'output_text', text: 'Hi', annotations: [] },
    { type: 'text', text: 'Hi' },
  ],
])('%j is sent in the form of Chat Completions', (logged, sent) => {
  const turn = { role: 'user', content: [logged], timestamp: 1, name: 'Ann Lee' };
  expect(sendable([turn])).toEqual([{ role: 'user', content: [sent] }]);
});

test('a result with no id goes to the call of its name', () => {
  const talk = [
    calling(call(undefined, 'one'), call(undefined, 'two')),
    { role: 'function', name: 'two', content: '2' },
  ];
  expect(sendable(talk).slice(1)).toEqual([result('call00000', '(no result was logged)'), result('call00001', '2')]);
});

test('every call gets an id of its own and then its result, and no result is lost', () => {
  const id = fc.constantFrom(undefined, 'a', 'b', 'functions.find:0');
  const turn = fc.oneof(
    fc.constant({ role: 'user', content: 'Hi' }),
    fc.array(id, { minLength: 1, maxLength: 3 }).map((ids) => calling(...ids.map((one) => call(one)))),
    id.map((one) => result(one, 'Late.')),
  );
  fc.assert(
    fc.property(fc.array(turn), (talk) => {
      const sent = sendable(talk);
      const ids = sent.flatMap(({ tool_calls = [] }) => tool_calls.map((made) => made.id));
      expect(new Set(ids.filter((one) => /^\w+$/.test(one))).size).toBe(ids.length);
      const expected = sent.flatMap(({ role, tool_calls = [] }) =>
        role === 'tool' ? [] : [undefined, ...tool_calls.map((made) => made.id)],
      );
      expect(sent.map(({ tool_call_id }) => tool_call_id)).toEqual(expected);
      const results = (turns) => JSON.stringify(turns).split('Late.').length;
      expect(results(sent)).toBe(results(talk));
    }),
    { seed: 1 },
  );
});
