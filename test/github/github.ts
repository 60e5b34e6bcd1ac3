import { serve } from '../support/servers.js';

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const DENIED = { status: 403, body: { message: 'Resource not accessible by integration' } };

/**
 * GitHub's API for comments and issues on loopback, at `prefix` (`/api/v3` on an Enterprise Server). `intercept(call)` may answer
 * a call in its place.
 */
export async function startGitHub({ comments = [], prefix = '', intercept = () => undefined } = {}) {
  const [calls, issues] = [[], []];
  const graphql = `${prefix.replace('/v3', '')}/graphql`;
  const answer = ({ method, path, query, body }) => {
    if (path === graphql) return { body: { data: { viewer: { login: BOT.login } } } };
    if (path === `${prefix}/user`) return DENIED;
    if (body.body?.length > 65_536) return { status: 422, body: { message: 'Body is too long' } };
    if (path === `${prefix}/repos/acme/app/issues`) {
      if (method === 'GET') return { body: issues.filter(({ state }) => state === query.get('state')) };
      const number = issues.length + 100;
      const html_url = `${origin}/acme/app/issues/${number}`;
      issues.push({ ...body, id: number, number, html_url, state: 'open', user: BOT, comments: [] });
      return { status: 201, body: issues.at(-1) };
    }
    const issue = issues.find(({ number }) => path.startsWith(`${prefix}/repos/acme/app/issues/${number}`));
    if (issue)
      return { body: method === 'PATCH' ? Object.assign(issue, body) : { id: issue.comments.push(body.body) } };
    const edited = comments.find(({ id }) => path === `${prefix}/repos/acme/app/issues/comments/${id}`);
    if (edited && method === 'PATCH') return { body: Object.assign(edited, body) };
    if (path !== `${prefix}/repos/acme/app/issues/7/comments`) return { status: 404, body: { message: 'Not Found' } };
    if (method === 'POST') {
      const id = comments.length + 1;
      comments.push({ id, body: body.body, html_url: `${origin}/acme/app/pull/7#issuecomment-${id}`, user: BOT });
      return { status: 201, body: comments.at(-1) };
    }
    const [size, page] = [Math.min(100, Number(query.get('per_page') ?? 30)), Number(query.get('page') ?? 1)];
    const link = `<${origin}${path}?per_page=${size}&page=${page + 1}>; rel="next"`;
    const headers = page * size < comments.length ? { link } : {};
    return { headers, body: comments.slice((page - 1) * size, page * size) };
  };
  const origin = await serve((request, body) => {
    const { pathname: path, searchParams: query } = new URL(request.url, origin);
    const call = { method: request.method, path, query, body, token: request.headers.authorization };
    calls.push(call);
    return intercept(call, () => answer(call)) ?? answer(call);
  });
  const env = { GITHUB_SERVER_URL: origin, GITHUB_API_URL: origin + prefix, GITHUB_GRAPHQL_URL: origin + graphql };
  return { comments, issues, calls, env };
}
