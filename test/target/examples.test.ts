import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo, write } from '../support/repo.js';
import { serve, startJudge } from '../support/servers.js';

const filesOf = (example) =>
  Object.fromEntries(fs.readdirSync(example).map((name) => [name, fs.readFileSync(`${example}/${name}`, 'utf8')]));
const regressed = ({ code, suite }) => [
  code,
  suite.cases.filter(({ change }) => change === 'regressed').map(({ id }) => id),
];

test('the suites in the reference pass', async () => {
  const pages = ['targets', 'url-targets', 'prompt-targets'];
  const page = pages.map((name) => fs.readFileSync(`docs/reference/${name}.md`, 'utf8')).join('');
  const blocks = [...page.matchAll(/```\w+\n(?:#|\/\/) (\S+)\n(.*?)```/gs)].map(([, file, text]) => [file, text]);
  const folder = repo({ ...Object.fromEntries(blocks), 'plans/basic.md': '30 days.' });
  const model = await startJudge(() => ({ content: 'No, sorry.' }));
  const env = { TARGET_BASE_URL: model.url, PREVIEW_URL: await serve(() => ({ body: { data: { answer: 'Hi' } } })) };
  const { report } = await cli(folder, ['run'], { env });
  expect([report.problems, report.suites.map(({ status }) => status)]).toEqual([[], Array(4).fill('pass')]);
});

test('the function example blocks on a misspelt keyword', async () => {
  const files = filesOf('examples/function');
  const folder = write(repo(files), { 'articles.ts': files['articles.ts'].replace("'shipping'", "'shiping'") });
  expect(regressed(await cli(folder, ['check', '--base', 'HEAD']))).toEqual([1, ['shipping']]);
});

test('the HTTP example blocks on a preview with the wrong number of days', async () => {
  const deploy = async (days) => {
    const server = spawn(process.execPath, ['examples/http/server.mjs', '0', days]);
    onTestFinished(() => void server.kill());
    return String(await once(server.stdout, 'data')).trim();
  };
  const env = { PRODUCTION_URL: await deploy('30'), PREVIEW_URL: await deploy('14') };
  const result = await cli(repo(filesOf('examples/http')), ['check', '--base', 'HEAD'], { env });
  expect(regressed(result)).toEqual([1, ['returns']]);
});
