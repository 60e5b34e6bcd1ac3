import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { RUBRIC, RUDE } from './corpus.mjs';

async function serve(handle) {
  const server = http.createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    const { status = 200, body } = await handle(request, text ? JSON.parse(text) : {});
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

const reason = 'The reply was read against the criterion.';

/** One judgement, in the form that each tool asks for. */
const REPLIES = {
  'rubric-gate': (good) =>
    Object.fromEntries(
      RUBRIC.criteria.map(({ id, scale }) => [id, { reason, score: scale === 'pass_fail' ? +good : good ? 5 : 1 }]),
    ),
  promptfoo: (good) => ({ reason, pass: good, score: +good }),
  deepeval: (good) => ({ reason, score: good ? 10 : 0, steps: ['Read the input.', 'Check the output against it.'] }),
};

/** A judge that answers after `delay` milliseconds, and keeps each call. A tool's address is `${url}/<tool>/v1`. */
export async function startJudge() {
  const judge = { delay: 0, calls: [] };
  judge.url = await serve(async (request, body) => {
    const texts = body.messages.flatMap(({ content }) => content.map?.((part) => part.text) ?? content);
    const call = { texts, schema: body.response_format?.json_schema?.schema, start: performance.now() };
    judge.calls.push(call);
    if (judge.delay > 0) await sleep(judge.delay);
    call.end = performance.now();
    const content = JSON.stringify(REPLIES[request.url.split('/')[1]](!texts.some((text) => text.includes(RUDE))));
    const choice = { index: 0, message: { role: 'assistant', content }, logprobs: null, finish_reason: 'stop' };
    const prompt_tokens = Math.ceil(texts.join('').length / 4);
    const usage = { prompt_tokens, completion_tokens: 50, total_tokens: prompt_tokens + 50 };
    return {
      body: { id: 'reply', object: 'chat.completion', created: 0, model: body.model, choices: [choice], usage },
    };
  });
  return judge;
}

/** As much of GitHub as a first comment needs. */
export async function startGitHub() {
  const github = { comments: [] };
  const user = { login: 'github-actions[bot]', type: 'Bot' };
  github.url = await serve((request, body) => {
    if (request.url === '/graphql') return { body: { data: { viewer: user } } };
    if (!request.url.includes('/comments')) return { status: 404, body: { message: 'Not Found' } };
    if (request.method === 'GET') return { body: [] };
    github.comments.push({ body: body.body, at: performance.now() });
    return { status: 201, body: { id: 1, body: body.body, user, html_url: `${github.url}/comment` } };
  });
  return github;
}
