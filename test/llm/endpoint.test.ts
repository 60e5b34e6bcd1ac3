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
