import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { scratch, write } from '../../support/repo.js';

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const settings = (folder, port) => `
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${folder}/gitea.db
[security]
INSTALL_LOCK = true
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = error
`;

const NOBODY = 65534;

/** Gitea does not run as root, so root starts it as nobody, from a copy that nobody can reach. */
function unprivileged(folder) {
  const env = { PATH: process.env.PATH, HOME: folder, USER: os.userInfo().username };
  if (process.getuid() !== 0) return { program: 'gitea', cwd: folder, env };
  const program = path.join(folder, 'gitea');
  fs.copyFileSync(execFileSync('which', ['gitea'], { encoding: 'utf8' }).trim(), program);
  for (const name of ['.', 'app.ini']) fs.chownSync(path.join(folder, name), NOBODY, NOBODY);
  return { program, cwd: folder, env: { ...env, USER: 'nobody' }, uid: NOBODY, gid: NOBODY };
}

/** A real Gitea on loopback for one test, with the user `acme`. */
export async function startGitea() {
  const [folder, port] = [scratch(), await freePort()];
  write(folder, { 'app.ini': settings(folder, port) });
  const config = ['--config', path.join(folder, 'app.ini'), '--work-path', folder];
  const { program, ...options } = unprivileged(folder);
  const gitea = (...args) => execFileSync(program, [...config, ...args], { ...options, encoding: 'utf8' });
  gitea('migrate');
  const user = ['--username', 'acme'];
  gitea(
    'admin',
    'user',
    'create',
    ...user,
    '--email',
    'acme@example.com',
    '--random-password',
    '--must-change-password=false',
  );
  const token = gitea('admin', 'user', 'generate-access-token', ...user, '--scopes', 'all', '--raw').trim();

  const server = spawn(program, [...config, 'web'], { ...options, stdio: 'ignore' });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill('SIGKILL');
    await exited;
  });
  const url = `http://127.0.0.1:${port}`;
  const api = async (route, body) => {
    const headers = { authorization: `token ${token}`, 'content-type': 'application/json' };
    const response = await fetch(`${url}/api/v1${route}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${route}: ${response.status} ${await response.text()}`);
    return response.json();
  };
  await vi.waitFor(() => api('/version'), { timeout: 60_000, interval: 250 });
  return { url, token, api };
}
