// Replies in the form of each provider's API, by the end of its path.
import { randomUUID } from 'node:crypto';

const ARGUMENTS = ['{"order"', ':"A1"}'];

/** Each gives a whole reply and its stream, of 1,000 and 100 tokens, with a call of `refund` if there are tools. */
export const APIS = {
  'chat/completions': ({ model, tools }, text) => {
    const usage = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 };
    const call = { id: 'call_1', type: 'function', function: { name: 'refund', arguments: ARGUMENTS.join('') } };
    const message = { role: 'assistant', content: text, ...(tools && { tool_calls: [call] }) };
    const common = { id: randomUUID(), created: 1, model };
    const chunk = (delta, finish_reason = null) => ({ ...common, choices: [{ index: 0, delta, finish_reason }] });
    const pieces = ARGUMENTS.map((piece, index) => ({
      index: 0,
      ...(index === 0 && call),
      function: { ...(index === 0 && call.function), arguments: piece },
    }));
    return {
      whole: { ...common, object: 'chat.completion', choices: [{ index: 0, message, finish_reason: 'stop' }], usage },
      events: [
        chunk({ role: 'assistant', content: text }),
        ...(tools ? pieces.map((piece) => chunk({ tool_calls: [piece] })) : []),
        chunk({}, 'stop'),
        { ...common, choices: [], usage },
        '[DONE]',
      ],
    };
  },
  responses: ({ model, tools, instructions }, text) => {
    const content = [{ type: 'output_text', text, annotations: [] }];
    const call = { type: 'function_call', id: 'fc_1', call_id: 'c', name: 'refund', arguments: ARGUMENTS.join('') };
    const output = [{ type: 'message', id: 'msg_1', role: 'assistant', status: 'completed', content }];
    const details = { input_tokens_details: { cached_tokens: 0 }, output_tokens_details: { reasoning_tokens: 0 } };
    const usage = { input_tokens: 1000, output_tokens: 100, total_tokens: 1100, ...details };
    const whole = { id: `resp_${text}`, object: 'response', created_at: 1, status: 'completed', model, instructions };
    Object.assign(whole, { output: [...output, ...(tools?.length ? [call] : [])], usage });
    return {
      whole,
      events: [
        { type: 'response.created', response: { ...whole, status: 'in_progress', output: [], usage: null } },
        { type: 'response.output_text.delta', delta: text },
        { type: 'response.completed', response: whole },
      ],
    };
  },
  messages: ({ model, tools }, text) => {
    const use = { type: 'tool_use', id: 'toolu_1', name: 'refund', input: { order: 'A1' } };
    const content = [{ type: 'text', text }, ...(tools ? [use] : [])];
    const usage = { input_tokens: 1000, output_tokens: 100 };
    const whole = { id: 'msg_1', type: 'message', role: 'assistant', model, content, stop_reason: 'end_turn', usage };
    const block = (index, content_block, deltas) => [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
    const pieces = ARGUMENTS.map((partial_json) => ({ type: 'input_json_delta', partial_json }));
    return {
      whole,
      events: [
        { type: 'message_start', message: { ...whole, content: [], usage: { ...usage, output_tokens: 1 } } },
        ...block(0, { type: 'text', text: '' }, [{ type: 'text_delta', text }]),
        ...(tools ? block(1, { ...use, input: {} }, pieces) : []),
        { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 100 } },
        { type: 'message_stop' },
      ],
    };
  },
  enerateContent: ({ tools }, text) => {
    const parts = [{ text }, ...(tools ? [{ functionCall: { name: 'refund', args: { order: 'A1' } } }] : [])];
    const usageMetadata = { promptTokenCount: 1000, candidatesTokenCount: 60, thoughtsTokenCount: 40 };
    const candidates = [{ content: { role: 'model', parts }, finishReason: 'STOP' }];
    const whole = { candidates, usageMetadata, modelVersion: 'gemini-2.5-flash' };
    return { whole, events: [whole] };
  },
  embeddings: ({ model }) => ({
    whole: { model, data: [{ index: 0, embedding: [Math.random()] }], usage: { prompt_tokens: 1100 } },
  }),
};

export const streamOf = (events) =>
  events.map((event) => {
    const name = event.type ? `event: ${event.type}\n` : '';
    return `${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`;
  });
