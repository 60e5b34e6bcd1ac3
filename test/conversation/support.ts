import { startJudge } from '../support/servers.js';

export const CHECK = ['check', '--base', 'main'];
export const FAULT = 'I cancelled without asking.';
export const user = (content) => ({ role: 'user', content });
export const assistant = (content, ...tools) => ({
  role: 'assistant',
  content,
  ...(tools.length > 0 && { tool_calls: tools.map((name) => ({ function: { name, arguments: '{"id":1}' } })) }),
});

const criterion = { id: 'asks_first', weight: 1, scale: 'pass_fail', description: 'Does it ask before it acts?' };
export const judged = { judge: 'judge', rubric: { pass_threshold: 0.5, criteria: [criterion] } };

/**
 * One endpoint. The model "judge" fails a conversation with FAULT in it, and names that turn. The model "customer"
 * plays the user with `say(turn, body)`, and any other answers with `reply(body)`.
 */
export async function startModels({ say = (turn) => `Message ${turn}.`, reply = () => 'ok' } = {}) {
  const raw = (value) => (typeof value === 'string' ? { content: value } : value);
  const server = await startJudge(({ prompt, body }) => {
    if (body.model === 'customer') return raw(say(body.messages.length / 2, body));
    if (body.model !== 'judge') return raw(reply(body));
    const isFaulty = prompt.includes(FAULT);
    const turn = Number([...prompt.split(FAULT)[0].matchAll(/<turn number="(\d+)"/g)].at(-1)?.[1] ?? 0);
    const verdict = isFaulty ? { reason: 'It did not ask.', turn, score: 0 } : { reason: 'It asked.', turn, score: 1 };
    return { content: JSON.stringify({ asks_first: verdict }) };
  });
  const to = (model) => server.requests.filter((body) => body.model === model);
  return { ...server, to, env: { ...server.env, TARGET_BASE_URL: server.url } };
}
