import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { invoke } from '../../support/cli.js';
import { scratch, write } from '../../support/repo.js';
import { open } from './browser.js';

export const RUBRIC = `# Owned by the support team.
name: refunds
pass_threshold: 0.7 # agreed in review
criteria:
  - id: accuracy
    weight: 0.6
    scale: likert_1_5
    description: Does the reply state the policy correctly?
    anchors: { 1: Contradicts it., 3: Omits a condition., 5: States all of it. }
  - id: apology
    weight: 0.4
    scale: pass_fail
    tree: { ask: Does the reply apologise?, yes: pass, no: fail }
`;

/** Opens the builder on the first of `files`. */
export async function builder(files = {}, options = {}) {
  const folder = write(scratch(), files);
  const { code, log } = await invoke(folder, ['builder', ...Object.keys(files).slice(0, 1)]);
  expect(code, log).toBe(0);
  const { page } = await open(fs.readFileSync(path.join(folder, 'rubric-builder.html')), options);
  return {
    page,
    folder,
    text: () => page.getByLabel('Rubric file').inputValue(),
    problems: () => page.getByRole('region', { name: 'Problems' }).innerText(),
    criterion: (number) => page.getByRole('region', { name: `Criterion ${number}` }),
    press: (name) => page.getByRole('button', { name }).first().click(),
    choose: (name, content) =>
      page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/yaml', buffer: Buffer.from(content) }),
  };
}
