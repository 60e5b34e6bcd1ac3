import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

/** Imports a config into evals/ of a new repository, and expects the result to validate. */
export async function imported(config, files = {}, flags = []) {
  const folder = repo({ 'promptfooconfig.yaml': config, ...files });
  const result = await cli(folder, ['import', 'promptfooconfig.yaml', '--out', 'evals', ...flags]);
  expect(result.code, result.log).toBe(0);
  const validated = await cli(folder, ['validate']);
  expect(validated.code, validated.log).toBe(0);
  const names = fs.readdirSync(path.join(folder, 'evals'));
  const read = (name) => fs.readFileSync(path.join(folder, 'evals', name), 'utf8');
  const yaml = (ending) => names.filter((name) => name.endsWith(ending)).map((name) => parse(read(name)));
  const [suites, [cases]] = [yaml('.eval.yml'), yaml('.cases.yml')];
  return { ...result, folder, names, read, suites, suite: suites[0], cases };
}

/** Each case's verdict by id, over all suites. */
export async function verdicts(folder, options) {
  const { report, log } = await cli(folder, ['run'], options);
  expect(report.status, log).toMatch(/pass|fail/);
  return Object.fromEntries(report.suites.flatMap(({ cases }) => cases.map(({ id, head }) => [id, head.verdict])));
}

/** A model that answers with the messages that it was sent. */
export async function startTarget() {
  const model = await startJudge(({ prompt }) => ({ content: prompt }));
  return { requests: model.requests, env: { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'test-target-key' } };
}

export const echoing = (tests, rest = {}) => ({ prompts: ['{{text}}'], providers: ['echo'], tests, ...rest });
