import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { invoke } from '../../support/cli.js';
import { downloaded } from './browser.js';
import { builder, RUBRIC } from './builder-page.js';

const SUITE = `# Refunds, for the help desk.
judge: judge-1
context: [policy.md]
rubric:
${RUBRIC.replace(/.*\n/g, '  $&')}
cases:
- {id: a, input: Can I return it?, output: Yes., expected: No.} # the first
`;
const FILES = { 'refunds.eval.yaml': SUITE, 'policy.md': 'Returns close after 30 days.' };

test('a suite comes back whole, under its own name, with its comments and line endings', async () => {
  const windows = SUITE.replaceAll('\n', '\r\n');
  const { page, choose } = await builder({ ...FILES, 'refunds.eval.yaml': windows });
  await page.getByLabel('Pass threshold').fill('0.8');
  expect(await downloaded(page)).toEqual({ name: 'refunds.eval.yaml', text: windows.replace('0.7', '0.8') });
  await choose('shared.yaml', RUBRIC);
  await page.getByRole('button', { name: 'Download shared' }).waitFor();
  expect(await downloaded(page)).toEqual({ name: 'shared.yaml', text: RUBRIC });
});

test('repairing a suite by typing leaves the text and the caret alone', async () => {
  const { page, text, problems } = await builder({ 'a.eval.yml': `${SUITE}name: "a` });
  expect(await problems()).toContain('not valid YAML');
  await page.getByLabel('Rubric file').press('ControlOrMeta+End');
  await page.keyboard.type('" # mended');
  expect(await text()).toBe(`${SUITE}name: "a" # mended`);
  expect(await page.getByLabel('Name').inputValue()).toBe('refunds');
});

test('broken text is explained in its own format, whatever came before', async () => {
  const { page, problems, press } = await builder();
  await press(/^JSON$/);
  await page.getByLabel('Rubric file').fill('name: a\ncriteria:\n  - id: a\n    description: Is it: right?\n');
  expect(await problems()).toMatch(/not valid YAML.*Line 4/s);
  await page.getByLabel('Rubric file').fill('{\n  "name": "a"\n  "criteria": []\n}');
  expect(await problems()).toMatch(/not valid JSON: a comma is missing.*Line 3/s);
});

test('typing is undone by the line, the pause and the paste, and can be redone', async () => {
  const { page, text, press } = await builder({ 'rubric.yml': RUBRIC });
  await page.clock.setFixedTime(0);
  await page.getByLabel('Rubric file').press('ControlOrMeta+End');
  await page.keyboard.type('# one\n# two');
  await page.clock.setFixedTime(5000);
  await page.keyboard.type(' three');
  await page.keyboard.insertText(' pasted');
  for (const left of ['# one\n# two three', '# one\n# two', '# one\n', '# one']) {
    await page.keyboard.press('ControlOrMeta+z');
    expect(await text()).toBe(RUBRIC + left);
  }
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await press('Redo');
  expect(await text()).toBe(`${RUBRIC}# one\n# two`);
  await page.getByLabel('Rubric file').press('ControlOrMeta+Home');
  await page.keyboard.type('oops');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.type('#');
  expect(await text()).toBe(`#${RUBRIC}# one\n# two`);
  expect(await page.getByRole('button', { name: 'Redo' }).isDisabled()).toBe(true);
});

test("another file's prompt has none of the last suite's context or case, until Undo", async () => {
  const { page, press, choose } = await builder(FILES);
  const prompt = async () => (await page.locator('.message').allTextContents()).join();
  await press('Judge prompt');
  expect(await prompt()).toMatch(/Returns close.*Can I return it\?/s);
  await choose('other.eval.yml', SUITE.replace('Can I return it?', 'Where is it?'));
  await page.getByText("This leaves out the suite's context (policy.md)").waitFor();
  expect(await prompt()).toContain('Where is it?');
  expect(await prompt()).not.toMatch(/Returns close|Can I return it/);
  await press('Undo');
  expect(await prompt()).toContain('Returns close');
  expect((await downloaded(page)).name).toBe('refunds.eval.yaml');
});

test('an export is the one that the command writes, and says what it leaves out', async () => {
  const { page, folder, press } = await builder(FILES);
  await press('Export');
  for (const [tool, name] of [
    ['promptfoo', 'refunds.promptfoo.yaml'],
    ['DeepEval', 'refunds_metrics.py'],
  ]) {
    await press(tool);
    const [file] = await Promise.all([page.waitForEvent('download'), press(`Save ${name}`)]);
    await invoke(folder, ['export', '--out', file.suggestedFilename()]);
    expect(fs.readFileSync(await file.path(), 'utf8')).toBe(fs.readFileSync(path.join(folder, name), 'utf8'));
    expect(await page.getByText('its decision tree became instructions').count()).toBe(1);
  }
});

const ALIASED = `pass_threshold: 0.7
criteria:
  - &first
    id: a
    weight: &third 0.25
    scale: likert_1_5
    description: Is it right?
    anchors: &levels { 1: Wrong., 5: Right. }
  - id: b
    weight: *third # beside a number
    scale: likert_1_5
    description: Is it kind?
    anchors: *levels # beside a mapping
  - id: c
    # above a merge
    <<: *first # beside a merge
    weight: 0.5
`;

test.each([
  ['rubric.yml', ALIASED],
  ['a.eval.yml', `cases: [{ input: Hi, output: Hello }]\nrubric:\n${ALIASED.replace(/.*\n/g, '  $&')}`],
])('an edit to %s keeps the comments beside its aliases', async (name, start) => {
  const { page, text, problems } = await builder({ [name]: start });
  await page.getByLabel('Pass threshold').fill('0.8');
  expect((await text()).match(/#.*/g)).toEqual(start.match(/#.*/g));
  expect(await text()).toContain('weight: 0.25 # beside a number');
  expect(await problems()).not.toContain('error');
});

test('validate reads a downloaded rubric as a rubric', async () => {
  const { page, folder } = await builder();
  const { name, text } = await downloaded(page);
  fs.writeFileSync(path.join(folder, name), text);
  expect(await invoke(folder, ['validate', name])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('is a rubric'),
  });
  fs.writeFileSync(path.join(folder, name), text.replace('weight: 0.5', 'weight: 0.6'));
  const { code, log } = await invoke(folder, ['validate', name]);
  expect([code, log.match(/\[[a-z-]+\]/g)]).toEqual([2, ['[weights-sum]']]);
});
