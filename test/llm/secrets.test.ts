import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hideKeys, KEYS, spansOf } from '../../src/core/detectors.js';
import { secretMasker } from '../../src/core/secrets.js';
import { openRun, refusal } from '../judge/support.js';
import { startJudge } from '../support/servers.js';

const secret = 'Zq81mVx04TT+kd93/LwpY7';

test.each([
  ['ANTHROPIC_API_KEY', secret],
  ['TARGET_EU_API_KEY', ` ${secret}\n`],
  ['AZURE_OPENAI_KEY', secret],
  ['INPUT_JUDGE-API-KEY', secret],
  ['OPENAI_CUSTOM_HEADERS', `X-Title: tests\nHelicone-Auth: Bearer ${secret}`],
  ['JUDGE_HEADERS', `api-key:${secret}`],
  ['JUDGE_BASE_URL', `https://localhost/v1?api-version=1&k=${encodeURIComponent(secret)}`],
  ['DATABASE_URL', `postgres://me:${encodeURIComponent(secret)}@localhost/db`],
  ['VCAP_SERVICES', JSON.stringify({ db: [{ credentials: { password: secret } }] })],
  ['APP_CONFIG', JSON.stringify({ index: `https://me:${encodeURIComponent(secret)}@localhost/simple` })],
  ['GOOGLE_CREDENTIALS', JSON.stringify({ key: `-----BEGIN PRIVATE KEY-----\n${secret}\n-----END PRIVATE KEY-----` })],
])('the secret in %s is masked, however it is spelt', (name, value) => {
  for (const use of ['message', 'report', 'output']) {
    const mask = secretMasker({ [name]: value }, use);
    expect(mask(`${secret} ${encodeURIComponent(secret)}`)).toBe(`[secret:${name}] [secret:${name}]`);
  }
});

test.each([
  ['COHERE_KEY', 'Zq81mVx04TTkd93LwpY7', true],
  ['SEARCH_AUTH', '3f2a9c1e-77b0-4d1a-9e55-0c4b7a91d2e8', true],
  ['OPENAI_API_KEY', 'Zq81mVx04TTk', true],
  ['SORT_KEY', 'created_at_utc_v2', false],
  ['SSH_KEY', '/home/Zq81mVx04TTkd93/id', false],
  ['STRIPE_PUBLISHABLE_KEY', 'pk_Zq81mVx04TTkd93LwpY7', false],
  ['COMMIT', '3f2a9c1e77b04d1a9e55', false],
])('whether %s=%s is kept from reports and the store is %s', (name, value, masked) => {
  for (const use of ['report', 'output']) {
    expect(secretMasker({ [name]: value }, use)(value)).toBe(masked ? `[secret:${name}]` : value);
  }
});

test.each([
  ['PIP_EXTRA_INDEX_URL', 'https://localhost/simple https://TOKEN@localhost/private'],
  ['UV_INDEX_URL', 'https://localhost/TOKEN/simple'],
  ['ALERTS', 'https://hooks.localhost/services/T01/TOKEN'],
  ['STORAGE', 'AccountName=shop;AccountKey=TOKEN;Suffix=net'],
  ['API_KEYS', '{"search":"TOKEN"}'],
])('the token in %s=%s is kept from the store', (name, value) => {
  const token = 'Zq81mVx04TTkd93LwpY7';
  expect(secretMasker({ [name]: value.replace('TOKEN', token) }, 'output')(token)).toBe(`[secret:${name}]`);
});

test('placeholders and ordinary settings stay in a report', () => {
  const env = { JUDGE_API_KEY: 'ollama', SORT_KEY: 'created_at', APP_HEADERS: 'Accept: application/json' };
  const text = 'ollama created_at application/json';
  expect(secretMasker(env, 'report')(text)).toBe(text);
});

test("an output keeps the harmless parts of a service account's JSON", () => {
  const account = { type: 'service_account', project_id: 'shop4812production', token_uri: 'https://localhost/token' };
  const env = { GOOGLE_CREDENTIALS: JSON.stringify({ ...account, private_key: secret }) };
  expect(secretMasker(env, 'output')(JSON.stringify(account))).toBe(JSON.stringify(account));
});

test('no secret survives, as text or inside JSON', () => {
  const key = fc.string({ minLength: 16 }).map((text) => `k${text}k`);
  fc.assert(
    fc.property(key, fc.string(), (value, around) => {
      const mask = secretMasker({ OPENAI_API_KEY: value }, 'output');
      expect(mask(around + value + around)).not.toContain(value);
      expect(mask(JSON.stringify(value))).toBe('"[secret:OPENAI_API_KEY]"');
    }),
    { seed: 1 },
  );
});

test.each([280, 290, 295, 9996])(
  'a header’s secret that an error quotes after %d characters is masked before the cut',
  async (at) => {
    const judge = await startJudge(() => refusal(400, { message: `${(at > 300 ? ' ' : 'x').repeat(at)} ${secret}` }));
    const { message } = await openRun({
      OPENAI_BASE_URL: judge.url,
      OPENAI_CUSTOM_HEADERS: `X-Key: ${secret}`,
    }).judge();
    expect(message).toContain('rejected the request');
    expect(message).not.toContain('Zq');
  },
);

test('the quick search for a sign of a key misses no kind of key', () => {
  const tail = 'A1'.repeat(20);
  const starts =
    'sk- sk_live_ rk_test_ AIza hf_ gsk_ npm_ whsec_ ghp_ github_pat_ glpat- xoxb- passwd= secret= api_key=';
  const keys = [
    ...[...starts.split(' '), 'auth token: ', 'Bearer ', '-----BEGIN PRIVATE KEY-----'].map((start) => start + tail),
    ...[`AKIA${tail.slice(0, 16)}`, `eyJ${tail}.eyJ${tail}.`, `db://me:${tail}@host`, `https://${tail}@host`],
  ];
  expect(KEYS.filter((detector) => !keys.some((key) => spansOf(detector, key).length > 0))).toEqual([]);
  expect(keys.filter((key) => hideKeys(key) === key)).toEqual([]);
});
