import { expect, test } from 'vitest';
import { parsePath } from '../../src/core/json-path.js';
import { Stream } from '../../src/process/stream.js';

const typed = (key, ...pairs) => pairs.map(([type, text]) => ({ type, [key]: text }));
const AI_SDK = [...typed('delta', ['reasoning-delta', 'Hmm'], ['text-delta', 'o'], ['text-delta', 'k'])];

test.each([
  [[...AI_SDK, { type: 'tool-output-available', output: 'rows' }, { type: 'tool-error', error: 'no' }]],
  [
    [
      ...typed('delta', ['response.function_call_arguments.delta', '{}'], ['response.output_text.delta', 'ok']),
      { type: 'response.output_text.done', text: 'ok' },
    ],
  ],
  [typed('delta', ['content_block_delta', { type: 'thinking', text: 'Hmm' }], ['content_block_delta', { text: 'ok' }])],
  [typed('content', ['status', 'Searching'], ['token', 'o'], ['token', 'k'], ['final', 'ok'])],
  [typed('delta', ['TOOL_CALL_ARGS', '{}'], ['THINKING_TEXT_MESSAGE_CONTENT', 'Hmm'], ['TEXT_MESSAGE_CONTENT', 'ok'])],
  [
    [
      { role: 'tool', content: 'rows' },
      { tool: 'search', content: 'rows' },
      { role: 'assistant', content: 'ok' },
    ],
  ],
])("only the answer's text is the output of %j", (events) => {
  expect(Stream.of(events).answer()).toEqual({ output: 'ok' });
});

test.each([
  ['event: thought\ndata: Hmm\n\nevent: token\ndata: ok\n\nevent: end\ndata: {}\n\n', undefined],
  ['event: update\ndata: ok\n\n', '$'],
  [AI_SDK.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''), 'delta'],
  ['g:"Hmm"\na:{"result":"rows"}\n0:"o"\n0:"k"\n', undefined],
])('the body %j with the path %s', (body, path) => {
  expect(Stream.parse(body, 'text/plain')?.answer(path && parsePath(path))).toEqual({ output: 'ok' });
});

test('a stream that is unclear, or that fails half way, has an error', () => {
  expect(Stream.of(typed('content', ['message', 'Searching'], ['token', 'ok'])).answer().error).toContain('unclear');
  expect(Stream.of([...AI_SDK, { type: 'error', errorText: 'busy' }]).answer().error).toMatchObject({
    errorText: 'busy',
  });
});
