import http from 'node:http';
import { onTestFinished } from 'vitest';

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/**
 * GitHub's cache and artifact service, on loopback. Cache entries never change, and a run reads the newest match of
 * its own ref, or else of main.
 */
export async function startResults() {
  const results = { entries: [], artifacts: [], requests: 0, refuseSaves: false };
  const blobs = [];
  const upload = (list, blob) => {
    list.push(blob);
    return { ok: true, signed_upload_url: `${url}account/container/${blobs.push(blob) - 1}` };
  };
  const methods = {
    GetCacheEntryDownloadURL({ key, restore_keys = [], version }, ref) {
      const newest = (scope, prefix) =>
        results.entries.findLast(
          (entry) => entry.ref === scope && entry.version === version && entry.key.startsWith(prefix),
        );
      const keys = [key, ...restore_keys];
      const [found] = [ref, 'refs/heads/main'].flatMap((scope) =>
        keys.flatMap((prefix) => newest(scope, prefix) ?? []),
      );
      return found
        ? { ok: true, matched_key: found.key, signed_download_url: url + blobs.indexOf(found) }
        : { ok: false };
    },
    CreateCacheEntry: (entry, ref) =>
      results.refuseSaves ? { ok: false } : upload(results.entries, { ...entry, ref }),
    FinalizeCacheEntryUpload: () => ({ ok: true, entry_id: '1' }),
    CreateArtifact: (artifact) => upload(results.artifacts, artifact),
    FinalizeArtifact: () => ({ ok: true, artifact_id: '1' }),
  };
  const server = http.createServer(async (request, response) => {
    results.requests++;
    const { pathname, searchParams } = new URL(request.url, url);
    const [name, body] = [pathname.split('/').at(-1), Buffer.concat(await request.toArray())];
    if (request.method === 'GET') return response.end(blobs[name].content);
    if (request.method === 'PUT') {
      if (searchParams.get('comp') !== 'blocklist') blobs[name].content = body;
      return response.writeHead(201).end();
    }
    const { ref } = JSON.parse(Buffer.from(request.headers.authorization.split('.')[1], 'base64url'));
    response.end(JSON.stringify(methods[name](JSON.parse(body), ref)));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const envFor = ({ ref }) => ({
    // The toolkit takes any other name for an Enterprise Server. It is never contacted.
    GITHUB_SERVER_URL: 'http://github.localhost',
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: url,
    ACTIONS_RUNTIME_TOKEN: `${encode({})}.${encode({ ref, scp: 'Actions.Results:run:job' })}.`,
  });
  return Object.assign(results, { envFor });
}
