import { expect, test } from 'vitest';
import { eventsIn, hasClosed, readReply } from '../../src/calls/reading.js';
import { toolCallsOf } from '../../src/model/message.js';
import { APIS, streamOf } from './apis.js';

const REFUND = [{ name: 'refund', arguments: { order: 'A1' } }];

function shown(text) {
  const { tokens, toolCalls } = readReply(eventsIn(text));
  return [tokens.input, tokens.output, toolCallsOf({ tool_calls: toolCalls })];
}

test.each(['chat/completions', 'responses', 'messages', 'enerateContent'])(
  'a reply from %s shows its tokens and tool calls, whole or streamed',
  (api) => {
    const { whole, events } = APIS[api]({ model: 'm', tools: [{}] }, 'Done.');
    expect(shown(JSON.stringify(whole))).toEqual([1000, 100, REFUND]);
    expect(shown(streamOf(events).join(''))).toEqual([1000, 100, REFUND]);
    expect([events, events.slice(0, -1)].map((sent) => hasClosed(streamOf(sent).join('')))).toEqual([true, false]);
  },
);

test("so does Ollama's own stream", () => {
  const lines = [
    { message: { tool_calls: [{ function: { name: 'refund', arguments: { order: 'A1' } } }] }, done: false },
    { message: { content: '' }, done: true, prompt_eval_count: 1000, eval_count: 100 },
  ];
  expect(shown(lines.map((line) => JSON.stringify(line)).join('\n'))).toEqual([1000, 100, REFUND]);
});

test.each(['', '<html>', '{"answer":1}', 'data: 1\n\n', '{"choices":7,"usage":"none"}'])(
  'a reply of %j is no evidence',
  (text) => expect(readReply(eventsIn(text))).toEqual({}),
);
