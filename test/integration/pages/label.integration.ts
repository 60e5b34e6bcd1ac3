import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CASES, project } from '../../pages/label-project.js';
import { scratch, write } from '../../support/repo.js';
import { criterion, judgedSuite, marked, rows } from '../../support/suites.js';
import { downloaded, LOOKS, MARKUP, open, picture, scrollsSideways } from './browser.js';

const status = (page) => page.getByRole('status').innerText();
const rowsIn = ({ text }) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const upload = (page, text) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'old.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });

function adopt(folder, { name, text }) {
  write(folder, { [name]: text, 'app.eval.yml': { ...judgedSuite, calibration: name } });
}

async function reportOf({ run }) {
  const file = path.join(scratch(), 'report.html');
  await run('run', '--html', file);
  return fs.readFileSync(file);
}

test('from keys to a calibration, with the judge hidden until each output is done', async () => {
  const { folder, judge, label, calibrate } = await project();
  const { page } = await open((await label()).html);
  expect(await page.locator('.scoring').innerText()).toContain('Some accuracy, with gaps.');
  await page.keyboard.type('54');
  expect(await page.locator('body').innerText()).not.toMatch(/Judge:|Reason for/);
  await picture(page, 'label');
  await page.keyboard.type('p');
  expect(await page.locator('.judged').first().innerText()).toContain('Reason for accuracy.');
  await picture(page, 'label-done');
  await page.keyboard.type('\n1');
  await page.reload();
  expect(await status(page)).toMatch(/Output 2 of 3.*1 labelled/);
  await page.keyboard.type('2f\n3k43f\n');
  expect(await page.locator('h2').innerText()).toContain('You labelled 3 of 3');
  await picture(page, 'label-finish');

  const file = await downloaded(page);
  expect(rowsIn(file).map(({ labels }) => Object.values(labels).join())).toEqual(['5,4,pass', '1,2,fail', '4,3,fail']);
  adopt(folder, file);
  const asked = judge.requests.length;
  const { code, suite } = await calibrate();
  expect([code, suite.calibration.verdict.cases, judge.requests.length]).toEqual([0, 3, asked]);
});

test('a phone shows the whole conversation, and takes taps', async () => {
  const { page } = await open((await (await project([{ ...CASES[1], expected: MARKUP }])).label()).html, LOOKS.narrow);
  expect(await page.getByLabel('The case').innerText()).toMatch(
    /order 41[\s\S]*find_order[\s\S]*lost[\s\S]*alert\(1\)/,
  );
  await page.getByRole('button', { name: /No accuracy at all/ }).click();
  expect(rowsIn(await downloaded(page))[0].labels).toEqual({ accuracy: 1 });
  expect(await scrollsSideways(page)).toBe(false);
  await picture(page, 'label-narrow');
});

test('a wide scale is typed, and refuses a score that is off it', async () => {
  const criteria = [
    criterion('share', 0.5, { scale: 'percentage', anchors: { '0-49': 'Under half.', '50-100': 'The most of it.' } }),
    criterion('depth', 0.5, { scale: 'likert_0_10', anchors: undefined }),
  ];
  const { label } = await project(rows(1), { rubric: { pass_threshold: 0.5, criteria } });
  const { page } = await open((await label()).html);
  await page.keyboard.type('185\n');
  expect(await page.getByRole('button', { name: /^Download/ }).isDisabled()).toBe(true);
  await page.getByLabel('Score for share').fill('85');
  await page.keyboard.type('\n10\np');
  expect(rowsIn(await downloaded(page))[0].labels).toEqual({ share: 85, depth: 10, verdict: 'pass' });
  await picture(page, 'label-wide-scale');
});

test("scores survive a reload when the case is too large for the browser's storage", async () => {
  const { label } = await project([{ ...CASES[0], context: ['A passage. '.repeat(3000)] }]);
  const { page } = await open((await label()).html);
  await page.evaluate(() => localStorage.setItem('other', 'x'.repeat(5 * 1024 * 1024 - 5000)));
  await page.keyboard.type('54p');
  await page.reload();
  expect(rowsIn(await downloaded(page))[0]).toMatchObject({ labels: { clarity: 4 }, context: [expect.any(String)] });
});

test('"the judge is wrong here" adds to the same file', async () => {
  const made = await project();
  const labelling = (await open((await made.label('--case', 'plain', '--case', 'dialogue')).html)).page;
  await labelling.keyboard.type('55p\n55p');
  const earlier = await downloaded(labelling);

  const { page } = await open(await reportOf(made));
  for (const id of ['dialogue', 'retrieval']) {
    await page.getByLabel('Search').fill(id);
    await page.getByRole('button', { name: 'The judge is wrong here' }).click();
  }
  await page.getByRole('group', { name: 'accuracy' }).getByRole('button', { name: '2' }).click();
  await picture(page, 'correction');
  await upload(page, 'id,labels');
  expect(await page.getByRole('alert').innerText()).toContain('old.jsonl was not loaded: line 1');
  await upload(page, earlier.text);
  await page.getByText('Merged 2 labels').waitFor();
  await page.reload();

  const file = await downloaded(page);
  expect(file.name).toBe(earlier.name);
  adopt(made.folder, file);
  const { labelled } = (await made.calibrate()).suite;
  const byCase = Object.fromEntries(labelled.map((item) => [item.id.split('@')[0], item]));
  expect(labelled).toHaveLength(3);
  expect(byCase.retrieval).toMatchObject({ labels: { verdict: 0, accuracy: 2 }, head: { context: CASES[2].context } });
  expect(byCase.dialogue.head.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant']);
  expect(byCase.dialogue.head.tool_calls).toContain('find_order');
});

test('a report that holds only part of a case sends its reader to the command', async () => {
  const { page } = await open(
    await reportOf(await project([{ id: 'long', input: 'Hi', output: marked(1, 'word '.repeat(3000)) }])),
  );
  await page.getByText('The judge is wrong here').click();
  await page.getByText('rubric-gate label app.eval.yml --case long').waitFor();
});

test('in a calibration, a cell or a dot opens its cases with their inputs', async () => {
  const calibration = rows(30, { 0: 1, 1: 1 }).map((row, index) => ({
    ...row,
    labels: index < 2 ? { accuracy: 5, clarity: 5 } : { accuracy: 1 + (index % 2), clarity: 1 },
  }));
  const { page } = await open((await (await project(rows(1), { calibration })).calibrate()).html);
  const ids = () => page.locator('.case > summary .id').allTextContents();
  expect(await page.locator('h1 .mark').getAttribute('class')).not.toContain('good');
  await picture(page, 'calibration-cases');
  await page.getByRole('link', { name: '2 false fail' }).click();
  await expect.poll(ids).toEqual(['case-0', 'case-1']);
  await page.getByRole('link', { name: '14 cases labelled 2, judged 5' }).click();
  await expect.poll(ids).toEqual(Array.from({ length: 14 }, (_, index) => `case-${2 * index + 3}`));
  await page.locator('.case > summary').first().click();
  await expect.poll(() => page.locator('.case[open]').innerText()).toMatch(/Question 3[\s\S]*labelled 2\s+judged 5/);
});
