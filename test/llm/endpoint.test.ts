import { expect, test } from 'vitest';
import { endpointFor } from '../../src/llm/endpoint.js';

test.each([
  ['127.0.0.1:42209/v1', 'Add http://'],
  ['localhost:11434', 'Add http://'],
  ['ftp://localhost/v1', 'is not an http or https address'],
  ['me:secret@localhost/v1', 'without a password'],
])('the address %s gets its remedy, and is not repeated', (address, remedy) => {
  const { message } = endpointFor({ role: 'judge' }, { OPENAI_BASE_URL: address });
  expect(message).toMatch(/^OPENAI_BASE_URL /);
  expect(message).toContain(remedy);
  expect(message).not.toContain(address);
});

const anthropicKey = 'sk-ant-api03-0123456789';

test.each([
  ['anthropic', { JUDGE_API_KEY: anthropicKey }, anthropicKey],
  [
    'anthropic',
    { ANTHROPIC_API_KEY: anthropicKey, JUDGE_API_KEY: 'sk-proj-other', OPENAI_API_KEY: 'sk-other' },
    anthropicKey,
  ],
  [
    'anthropic',
    { JUDGE_API_KEY: 'sk-proj-other', JUDGE_HEADERS: 'X-Key: other', OPENAI_BASE_URL: 'http://localhost:1' },
    undefined,
  ],
  ['anthropic', { JUDGE_BASE_URL: 'http://localhost:1', ANTHROPIC_API_KEY: anthropicKey }, undefined],
  ['chat', { JUDGE_API_KEY: anthropicKey, ANTHROPIC_API_KEY: anthropicKey }, undefined],
])('choosing %s with %j sends no key to a stranger', (api, env, key) => {
  const { 'anthropic-version': _, ...headers } = endpointFor({ role: 'judge', api }, env).headers;
  expect(Object.values(headers)).toEqual(key ? [key] : []);
});

test.each(['', '/', '/v1', '/v1/messages'])('Anthropic’s address may end in %j', (ending) => {
  const env = { ANTHROPIC_BASE_URL: `http://localhost:1${ending}` };
  expect(endpointFor({ role: 'judge', api: 'anthropic' }, env).url).toBe('http://localhost:1/v1');
});

test('a named endpoint takes its own variables or none', () => {
  const env = { TARGET_API_KEY: 'general', OPENAI_API_KEY: 'openai', OPENAI_BASE_URL: 'http://localhost:1' };
  const named = (more) => endpointFor({ role: 'target', endpoint: 'eu-west' }, { ...env, ...more });
  const address = { TARGET_EU_WEST_BASE_URL: 'http://localhost:1' };
  expect(named({ TARGET_EU_WEST_API_KEY: 'own' }).message).toContain('Set TARGET_EU_WEST_BASE_URL');
  expect(named(address).headers).toEqual({});
  expect(named({ ...address, TARGET_EU_WEST_API_KEY: 'own' }).headers).toEqual({ authorization: 'Bearer own' });
});
