import http from 'node:http';

export async function serve(handle) {
  const server = http.createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    const { status = 200, body } = await handle(request, text ? JSON.parse(text) : {});
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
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
