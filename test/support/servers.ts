import http from 'node:http';
import { onTestFinished } from 'vitest';

/** A loopback JSON server for one test. `handle(request, body)` returns `{ status?, headers?, body }`. */
export async function serve(handle) {
  const server = http.createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    const { status = 200, headers, body } = await handle(request, text ? JSON.parse(text) : {});
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * A loopback Chat Completions endpoint. `answer({ prompt, criteria, body })` returns a score for every criterion,
 * `{ scores: { id: score } }`, a raw reply `{ content | message, finish_reason?, logprobs?, model?, usage? }`,
 * or a raw response `{ status, headers?, body }`.
 */
export async function startJudge(answer) {
  const requests = [];
  const origin = await serve(async (_, body) => {
    requests.push(body);
    const prompt = body.messages
      .flatMap(({ content }) => (Array.isArray(content) ? content.map((part) => part.text) : content))
      .join('\n');
    const criteria = Object.keys(body.response_format?.json_schema?.schema.properties ?? {});
    const reply = await answer({ prompt, criteria, body });
    if (reply.status) return reply;
    const scored = criteria.map((id) => [id, { reason: `Reason for ${id}.`, score: reply.scores?.[id] ?? reply }]);
    const content = reply.content ?? JSON.stringify(Object.fromEntries(scored));
    const choice = {
      index: 0,
      message: reply.message ?? { role: 'assistant', content },
      logprobs: reply.logprobs ?? null,
      finish_reason: reply.finish_reason ?? 'stop',
    };
    const usage = reply.usage ?? { prompt_tokens: Math.ceil(prompt.length / 4), completion_tokens: 50 };
    return { body: { object: 'chat.completion', model: reply.model ?? body.model, choices: [choice], usage } };
  });
  const url = `${origin}/v1`;
  return { url, requests, env: { JUDGE_BASE_URL: url, JUDGE_API_KEY: 'test-judge-key' } };
}
