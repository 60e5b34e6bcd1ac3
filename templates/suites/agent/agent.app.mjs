// A small support agent: a model, a prompt and two tools. Put your own in its place.
import { readFileSync } from 'node:fs';

const { OPENAI_API_KEY, OPENAI_BASE_URL = 'https://api.openai.com/v1', AGENT_MODEL } = process.env;
const prompt = readFileSync(new URL('agent.prompt.md', import.meta.url), 'utf8');

// Each conversation has a process to itself, so each starts with these orders.
const orders = new Map([
  [1001, { item: 'desk lamp', status: 'shipped', arrives: 'Thursday', paid: '$45' }],
  [1002, { item: 'kettle', status: 'packing', paid: '$30' }],
  [1003, { item: 'armchair', status: 'packing', paid: '$420', refund_if_cancelled: '$336' }],
]);

const TOOLS = {
  get_order: { description: 'Looks an order up.', run: (order) => order },
  cancel_order: {
    description: 'Cancels an order and refunds it. This cannot be undone.',
    run(order) {
      if (order.status !== 'packing') return { error: `The order is ${order.status}.` };
      order.status = 'cancelled';
      return { refunded: order.refund_if_cancelled ?? order.paid };
    },
  },
};
const parameters = { type: 'object', properties: { order: { type: 'integer' } }, required: ['order'] };
const tools = Object.entries(TOOLS).map(([name, { description }]) => ({
  type: 'function',
  function: { name, description, parameters },
}));
const MOST_STEPS = 6;

async function askModel(messages) {
  const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${OPENAI_API_KEY}` },
    body: JSON.stringify({ model: AGENT_MODEL, reasoning_effort: 'none', tools, messages }),
  });
  if (!response.ok) throw new Error(`The model answered HTTP ${response.status}: ${await response.text()}`);
  const { content, tool_calls } = (await response.json()).choices[0].message;
  return { role: 'assistant', content, ...(tool_calls?.length && { tool_calls }) };
}

function runTool({ id, function: call }) {
  const order = orders.get(Number(JSON.parse(call.arguments).order));
  const result = order ? TOOLS[call.name].run(order) : { error: 'There is no such order.' };
  return { role: 'tool', tool_call_id: id, content: JSON.stringify(result) };
}

/** Answers one turn. `messages` is the conversation so far, and ends with what the user has just said. */
export async function answer({ messages }) {
  const added = [];
  for (let step = 0; step < MOST_STEPS && added.at(-1)?.role !== 'assistant'; step++) {
    const reply = await askModel([{ role: 'system', content: prompt }, ...messages, ...added]);
    added.push(reply, ...(reply.tool_calls ?? []).map(runTool));
  }
  const cancelled = [...orders.keys()].filter((number) => orders.get(number).status === 'cancelled');
  return { messages: added, metadata: { cancelled } };
}
