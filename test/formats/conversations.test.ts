// conversations-v1/ stands for what users have stored. Never regenerate it.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo, scratch } from '../support/repo.js';

test("a suite with a user finds the user's stored replies, and the turn that the judge named", async () => {
  const store = scratch();
  fs.cpSync('test/formats/conversations-v1/store', store, { recursive: true });
  const files = { 'stored.eval.yml': fs.readFileSync('test/formats/conversations-v1/suite.yml'), 'prompt.md': 'Help.' };
  // The address is part of each key. An untouched suite never calls it.
  const url = 'http://127.0.0.1:8499/v1';
  const { suite } = await cli(repo(files), ['check'], { store, env: { JUDGE_BASE_URL: url, TARGET_BASE_URL: url } });
  const { messages, criteria } = suite.cases[0].head;
  expect(messages.map(({ text }) => text)).toEqual(['Cancel my trip.', 'Which one?', 'Maybe Denver.', 'Cancelled.']);
  expect(criteria.asks_first.turn).toBe(2);
});
