import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { invoke } from '../../support/cli.js';
import { scratch } from '../../support/repo.js';
import { startJudge } from '../../support/servers.js';
import { LOOKS, MARKUP, picture, scrollsSideways } from './browser.js';
import { builder, RUBRIC } from './builder-page.js';

test.each(Object.keys(LOOKS))('it opens on a valid example (%s)', async (theme) => {
  const { page, problems, criterion, press } = await builder({}, LOOKS[theme]);
  expect(await problems()).toContain('None: the rubric is valid');
  await picture(page, `builder-${theme}`);
  const look = async (name) => {
    expect(await scrollsSideways(page)).toBe(false);
    await picture(page, `builder-${name}-${theme}`);
  };
  await press('Start blank');
  await press('Add a ready-made one');
  await look('blank');
  await press(/^faithfulness/);
  await press('Calculator');
  await page.getByLabel('Score for faithfulness').fill('4');
  await look('calculator');
  await press('Export');
  await look('export');
  await press('Add a criterion');
  await criterion(2).getByLabel('Scale').selectOption('Another range');
  await criterion(2).getByText('More settings').click();
  await criterion(2).getByLabel('Minimum').fill('9');
  await press('Judge prompt');
  await look('errors');
});

test('problems come and go as the form is edited', async () => {
  const { page, problems, criterion, press, text } = await builder({ 'rubric.yml': RUBRIC });
  await criterion(1).getByLabel('Weight').fill('1.2');
  expect(await problems()).toContain('the weights sum to 1.6, not 1');
  await press('Scale them to 1');
  expect(parse(await text()).criteria.map(({ weight }) => weight)).toEqual([0.75, 0.25]);
  await criterion(1).getByLabel('Level or band').last().fill('6');
  await page.keyboard.press('Enter');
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
  await criterion(2).getByLabel('Must pass').check();
  await criterion(2).getByLabel('Critical').check();
  await criterion(2).getByLabel('a call of its own').check();
  await criterion(2).getByLabel('expected').uncheck();
  await criterion(2).getByRole('button', { name: 'Move up' }).click();
  const [accuracy, apology] = parse(RUBRIC).criteria;
  const evidence = ['input', 'output', 'context', 'messages', 'tool_calls'];
  const wanted = {
    ...parse(RUBRIC),
    criteria: [{ ...apology, min: 'pass', critical: true, isolate: true, evidence }, accuracy],
  };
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
  await page.getByRole('button', { name: 'Download refunds.eval.yml' }).waitFor();
  expect(parse(await text())).toEqual({ cases: 'cases.jsonl', rubric: parse(RUBRIC) });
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

test('a new scale takes the anchors and the minimum with it, as one step', async () => {
  const start = RUBRIC.replace('    anchors:', '    min: 4\n    anchors:');
  const { page, text, criterion, press, problems } = await builder({ 'rubric.yml': start });
  const first = async () => parse(await text()).criteria[0];
  await criterion(1).getByLabel('Scale').selectOption('pass_fail');
  const { anchors, min } = await first();
  expect([anchors, min]).toEqual([
    { fail: 'Contradicts it. Or: Omits a condition.', pass: 'States all of it.' },
    'pass',
  ]);
  expect(await criterion(1).innerText()).toContain(
    'Anchors 1 and 3 were joined at fail, so check the wording. The minimum of 4 is now pass.',
  );
  await picture(page, 'builder-scale');
  expect(await problems()).toContain('None');
  await press('Undo');
  expect(await text()).toBe(start);
  await press('Redo');
  await criterion(1).getByLabel('Scale').selectOption('Another range');
  await page.getByLabel('Highest').fill('20');
  await page.keyboard.press('Enter');
  expect(await first()).toMatchObject({ scale: 'likert_0_20', min: 15, anchors: { 10: 'Omits a condition.' } });
  await criterion(2).getByLabel('Scale').selectOption('likert_1_5');
  expect(parse(await text()).criteria[1].tree).toMatchObject({ yes: 5, no: 1 });
});

test('a smaller scale keeps the middle anchor apart from the worst, and announces the new minimum', async () => {
  const { text, criterion } = await builder({
    'rubric.yml': RUBRIC.replace('    anchors:', '    min: 4\n    anchors:'),
  });
  await criterion(1).getByLabel('Scale').selectOption('likert_1_3');
  expect(parse(await text()).criteria[0]).toMatchObject({
    min: 3,
    anchors: { 1: 'Contradicts it.', 2: 'Omits a condition.' },
  });
  expect(await criterion(1).getByRole('status').innerText()).toMatch(/^The minimum of 4 is now 3\./);
});

test('the calculator shows the score, the working and the verdict', async () => {
  const { page, press, criterion } = await builder();
  const result = () => page.getByRole('region', { name: 'Result' }).innerText();
  await press('Calculator');
  await page.getByLabel('Score for accuracy').fill('4');
  await page.getByLabel('Score for clarity').fill('3');
  await page.getByLabel('Score for next_step').selectOption('pass');
  for (const part of ['The case passes', '(4 − 1) ÷ (5 − 1) × 0.5 = 0.375', '0.375 + 0.15 + 0.2 = 0.725'])
    expect(await result()).toContain(part);
  await picture(page, 'builder-working');
  await criterion(2).getByText('More settings').click();
  await criterion(2).getByLabel('Minimum').fill('4');
  expect(await result()).toMatch(/0\.725.*The case fails.*clarity is below its minimum of 4/s);
  await page.getByLabel('Score for clarity').fill('6');
  expect(await result()).not.toContain('The case');
});

test('a blank start takes ready-made criteria, whose wording can then be edited', async () => {
  const { page, press, text, criterion, problems } = await builder();
  await press('Start blank');
  await press('Add a ready-made one');
  await press(/^faithfulness/);
  expect(await text()).toBe('pass_threshold: 0.7\ncriteria:\n  - use: faithfulness\n    weight: 1\n');
  expect(await criterion(1).innerText()).toContain('Every claim is stated in the context');
  await press('Judge prompt');
  const prompt = await page.locator('.message').allTextContents();
  await press('Edit its wording');
  expect(await page.locator('.message').allTextContents()).toEqual(prompt);
  await criterion(1).getByLabel('Anchor 5', { exact: true }).fill('It cites every claim.');
  expect((await page.locator('.message').allTextContents()).join()).toContain('It cites every claim.');
  expect(await problems()).toContain('None');
});

test('an error is marked at its field, in the words of the form, and a download warns of it', async () => {
  const { page, press, criterion, problems } = await builder({ 'rubric.yml': RUBRIC });
  const marked = () =>
    page
      .locator('[aria-invalid=true]')
      .evaluateAll((fields) =>
        fields.map((field) => [field.id, document.getElementById(field.getAttribute('aria-describedby')).textContent]),
      );
  await page.getByLabel('Pass threshold').fill('');
  await criterion(2).getByLabel('Weight').fill('40%');
  expect(await marked()).toEqual([
    ['field-pass_threshold', 'The pass threshold is empty. Enter a number from 0 to 1, such as 0.7.'],
    ['field-criteria-1-weight', 'The weight cannot be "40%". Enter a number from 0 to 1, such as 0.5.'],
  ]);
  expect(await problems()).not.toMatch(/quotes|mapping|YAML/);

  const downloads = [];
  page.on('download', (file) => downloads.push(file.suggestedFilename()));
  await press('Download');
  expect(await page.getByRole('dialog').innerText()).toContain('This file has 2 errors');
  await picture(page, 'builder-warning');
  await press('Keep editing');
  await press('Download');
  await Promise.all([page.waitForEvent('download'), press('Download anyway')]);
  expect(downloads).toEqual(['rubric.yml']);
});
