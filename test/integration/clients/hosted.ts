// The hosted providers, played by one HTTPS server on loopback, behind a proxy that sends every tunnel there.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import tls from 'node:tls';
import { APIS, streamOf } from '../../calls/apis.js';
import { KEY, listen, startProvider } from '../../calls/support.js';
import { scratch } from '../../support/repo.js';

const HOSTS = ['api.openai.com', 'api.anthropic.com', 'generativelanguage.googleapis.com'];

/** A self-signed certificate for the hosts and for loopback. */
export function certificate() {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => `${scratch()}/${name}`);
  const names = `subjectAltName=${HOSTS.map((host) => `DNS:${host}`)},IP:127.0.0.1`;
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext'.split(' ');
  execFileSync('openssl', [...request, names, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  return { files: { key, cert }, key: fs.readFileSync(key, 'utf8'), cert: fs.readFileSync(cert, 'utf8') };
}

function answer({ body, request, response }) {
  const [path] = request.url.split('?');
  const { whole, events } = Object.entries(APIS).find(([end]) => path.endsWith(end))[1](body, randomUUID());
  if (!body.stream && !path.includes(':stream')) return { body: whole };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of streamOf(events)) response.write(event);
  response.end();
  return true;
}

/** A proxy that opens tunnels to the hosts only, and ends every one at this loopback port. */
export async function startProxy(port) {
  const tunnels = [];
  const proxy = http.createServer((_, response) => response.writeHead(403).end());
  proxy.on('connect', ({ url }, socket) => {
    socket.on('error', () => {});
    if (!HOSTS.includes(url.split(':')[0])) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    tunnels.push(url);
    const onward = net.connect(port, '127.0.0.1').on('error', () => socket.destroy());
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(onward).pipe(socket);
  });
  return { tunnels, url: `http://127.0.0.1:${await listen(proxy)}` };
}

/** With `trusted: false`, the relay does not know the certificate, and the application does. */
export async function startHosted({ trusted = true, ...serverOptions } = {}) {
  const { files, key, cert } = certificate();
  tls.setDefaultCACertificates(trusted ? [cert] : []);
  const secure = (listener) => https.createServer({ key, cert, ca: cert, ...serverOptions }, listener);
  const { requests, port } = await startProvider(answer, secure);
  const proxy = await startProxy(port);
  const env = {
    HTTPS_PROXY: proxy.url,
    ...Object.fromEntries(
      ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'REQUESTS_CA_BUNDLE'].map((name) => [name, files.cert]),
    ),
    CLIENT_KEY_FILE: files.key,
    OPENAI_API_KEY: KEY,
    ANTHROPIC_API_KEY: `${KEY}-anthropic`,
    GEMINI_API_KEY: `${KEY}-gemini`,
  };
  return { requests, port, env };
}
