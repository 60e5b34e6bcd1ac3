import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { invoke } from '../../support/cli.js';
import { scratch, write } from '../../support/repo.js';
import { startJudge } from '../../support/servers.js';
import { LOOKS, MARKUP, open, picture, scrollsSideways } from './browser.js';

const RUBRIC = `# Owned by the support team.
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

async function builder(files = {}, options = {}) {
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
    press: (name) => page.getByRole('button', { name }).click(),
  };
}

test.each(Object.keys(LOOKS))('it opens on a valid example (%s)', async (look) => {
  const { page, problems, criterion, press } = await builder({}, LOOKS[look]);
  expect(await problems()).toContain('None: the rubric is valid');
  await picture(page, `builder-${look}`);
  await press('Add a criterion');
  await criterion(3).getByText('More settings').click();
  await press('Judge prompt');
  expect(await scrollsSideways(page)).toBe(false);
  await picture(page, `builder-prompt-${look}`);
});

test('problems come and go as the form is edited', async () => {
  const { page, problems, criterion, press, text } = await builder({ 'rubric.yml': RUBRIC });
  await criterion(1).getByLabel('Weight').fill('1.2');
  expect(await problems()).toContain('the weights sum to 1.6, not 1');
  await press('Scale them to 1');
  expect(parse(await text()).criteria.map(({ weight }) => weight)).toEqual([0.75, 0.25]);
  await criterion(1).getByLabel('Scale').selectOption('likert_1_3');
  expect(await problems()).toContain('anchor-off-scale');
  await page.getByRole('button', { name: 'Line 9' }).first().click();
  expect(
    await page.evaluate(() =>
      document.activeElement.value.slice(document.activeElement.selectionStart, document.activeElement.selectionEnd),
    ),
  ).toContain('anchors:');
  await press('Undo');
  expect(await problems()).toContain('None');
});

test('a rubric can be written with the keyboard alone', async () => {
  const { page, text, problems } = await builder({ 'rubric.yml': '' });
  const tabTo = async (locator) => {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press('Tab');
      if (await locator.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error('Tab never reached the control');
  };
  await tabTo(page.getByLabel('Pass threshold'));
  await page.keyboard.type('0.05');
  await tabTo(page.getByRole('button', { name: 'Add a criterion' }));
  await page.keyboard.press('Enter');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('007');
  for (const words of ['Wrong: all of it.', 'Right in every part.', '# Half is right']) {
    await tabTo(page.getByRole('button', { name: 'Add an anchor' }));
    await page.keyboard.press('Enter');
    await page.keyboard.type(words);
  }
  const anchors = { 1: 'Wrong: all of it.', 5: 'Right in every part.', 3: '# Half is right' };
  expect(parse(await text())).toEqual({
    pass_threshold: 0.05,
    criteria: [{ id: '007', weight: 1, scale: 'likert_1_5', anchors }],
  });
  expect(await problems()).toContain('None');
});

test('an anchor can become a band, and never replaces another', async () => {
  const { page, text, criterion } = await builder({ 'rubric.yml': RUBRIC });
  const level = criterion(1).getByLabel('Level or band').first();
  await level.fill('3');
  await level.press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('3 has an anchor already');
  await level.fill('1-2');
  await level.press('Tab');
  expect(parse(await text()).criteria[0].anchors).toEqual({
    '1-2': 'Contradicts it.',
    3: 'Omits a condition.',
    5: 'States all of it.',
  });
});

test('downloads keep comments, and the fields that have no control', async () => {
  const { page, criterion, press } = await builder({ 'refunds.yml': RUBRIC });
  await criterion(2).getByText('More settings').click();
  await criterion(2).getByLabel('Minimum').fill('pass');
  await criterion(2).getByLabel('a call of its own').check();
  await criterion(2).getByLabel('expected').uncheck();
  await criterion(2).getByRole('button', { name: 'Move up' }).click();
  const [accuracy, apology] = parse(RUBRIC).criteria;
  const evidence = ['input', 'output', 'context', 'messages', 'tool_calls'];
  const wanted = { ...parse(RUBRIC), criteria: [{ ...apology, min: 'pass', isolate: true, evidence }, accuracy] };
  const save = async (format) => {
    await press(new RegExp(`^${format}$`));
    const [file] = await Promise.all([page.waitForEvent('download'), press('Download')]);
    return [file.suggestedFilename(), fs.readFileSync(await file.path(), 'utf8')];
  };
  const [jsonName, json] = await save('JSON');
  expect([jsonName, JSON.parse(json)]).toEqual(['refunds.json', wanted]);
  const [yamlName, yaml] = await save('YAML');
  expect([yamlName, parse(yaml)]).toEqual(['refunds.yml', wanted]);
  expect(yaml).toMatch(/^# Owned by the support team\..*# agreed in review/s);
});

test('it takes pasted JSON, an opened UTF-16 suite, and broken text without losing it', async () => {
  const { page, text, problems, press } = await builder();
  await page.getByLabel('Rubric file').fill(JSON.stringify({ ...parse(RUBRIC), name: 'pasted' }));
  expect(await page.getByLabel('Name').inputValue()).toBe('pasted');
  const buffer = Buffer.from(
    `\ufeffcases: cases.jsonl\r\nrubric:\r\n${RUBRIC.replace(/(.*)\n/g, '  $1\r\n')}`,
    'utf16le',
  );
  await page.locator('input[type=file]').setInputFiles({ name: 'refunds.eval.yml', mimeType: 'text/yaml', buffer });
  await page.getByRole('button', { name: 'Download refunds.rubric.yml' }).waitFor();
  expect(parse(await text())).toEqual(parse(RUBRIC));
  await page.getByLabel('Rubric file').fill('criteria: [');
  expect(await problems()).toContain('not valid YAML');
  expect(await text()).toBe('criteria: [');
  await press('Undo');
  expect(await page.getByLabel('Name').inputValue()).toBe('refunds');
});

test('the prompt is the one that a run sends, and markup stays text', async () => {
  const rubric = parse(RUBRIC);
  rubric.criteria[0] = { ...rubric.criteria[0], description: MARKUP, isolate: true };
  const cases = [{ id: 'a', input: 'Can I return it?', output: MARKUP, expected: 'No.', context: ['A passage.'] }];
  const { page, folder, press, criterion } = await builder({
    'a.eval.yml': { cases, context: ['policy.md'], judge: { model: 'judge-1' }, rubric },
    'policy.md': `Returns close after 30 days. ${MARKUP}`,
  });
  const judge = await startJudge(() => 1);
  await invoke(folder, ['run', '--cache-dir', scratch()], judge.env);
  await press('Judge prompt');
  const sent = judge.requests.flatMap(({ messages }) => messages.map(({ content }) => content));
  expect(sent).toHaveLength(4);
  expect((await page.locator('.message').allTextContents()).sort()).toEqual(sent.sort());
  expect(await criterion(1).getByLabel('Description').inputValue()).toBe(MARKUP);
  expect(await page.locator('#made, img').count()).toBe(0);
});

test('it asks before edits that were not downloaded are left', async () => {
  const { page, press } = await builder();
  const asks = () => page.evaluate(() => !window.dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await asks()).toBe(false);
  await page.getByLabel('Name').fill('edited');
  await expect.poll(asks, { timeout: 10_000 }).toBe(true);
  await press('Download');
  await expect.poll(asks, { timeout: 10_000 }).toBe(false);
});
