import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CASES, project } from '../../pages/label-project.js';
import { invoke } from '../../support/cli.js';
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

/** Opens another page at the same address, as running a command again does. */
async function replace(page, html) {
  fs.writeFileSync(new URL(page.url()), html);
  await page.reload();
}

const offered = (page) => page.getByRole('button', { name: /^Download/ }).first();

test.each([
  ['other cases', rows(3)],
  ['the very same cases', CASES],
])('another repository with %s at the same path shares no labels', async (_, cases) => {
  const [ours, theirs] = [await project(), await project(cases)];
  const { page } = await open((await ours.label()).html);
  await page.keyboard.type('54p');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/lamp|order 41|Postage/);
  await replace(page, (await theirs.label()).html);
  expect(await offered(page).innerText()).toBe('Download 0 labels');
  await page.keyboard.type('11f');
  await page.getByRole('button', { name: 'Forget' }).click();
  await page.getByRole('button', { name: 'Erase them' }).click();
  await replace(page, (await ours.label()).html);
  expect(rowsIn(await downloaded(page)).map(({ labels }) => labels)).toEqual([
    { accuracy: 5, clarity: 4, verdict: 'pass' },
  ]);
});

test('a report downloads only labels of its own outputs', async () => {
  const { page } = await open(await reportOf(await project()));
  const correct = async (id) => {
    await page.getByLabel('Search').fill(id);
    await page.getByRole('button', { name: 'The judge is wrong here' }).click();
  };
  await correct('plain');
  await replace(page, await reportOf(await project([{ ...CASES[0], output: marked(4, 'Another.') }])));
  await correct('plain');
  expect(rowsIn(await downloaded(page)).map(({ output }) => output)).toEqual([marked(4, 'Another.')]);
});

test('once labels are downloaded, a later page goes by the file', async () => {
  const { folder, label, calibrate } = await project(rows(4));
  const { page } = await open((await label()).html);
  await page.keyboard.type('55p\n44p\n');
  const first = await downloaded(page);
  await page.reload();
  expect(await offered(page).innerText()).toBe('Download 2 labels');

  const [kept] = first.text.split('\n');
  adopt(folder, { name: first.name, text: `${kept}\n` });
  await replace(page, (await label()).html);
  expect(await status(page)).toMatch(/of 3.*0 labelled/);
  expect((await downloaded(page)).text).toBe(`${kept}\n`);

  fs.rmSync(path.join(folder, first.name));
  adopt(folder, { name: 'first.jsonl', text: `${kept}\n` });
  await replace(page, (await label()).html);
  await page.keyboard.type('33f');
  const calibration = ['first.jsonl', 'second.jsonl'];
  write(folder, { 'second.jsonl': (await downloaded(page)).text, 'app.eval.yml': { ...judgedSuite, calibration } });
  expect((await calibrate()).suite.calibration.cases).toBe(2);
});

test('a score on another scale is asked for again, and its row says which scale it was on', async () => {
  const { folder, label } = await project(rows(1));
  const { page } = await open((await label()).html);
  await page.keyboard.type('54p');
  const [accuracy, clarity] = judgedSuite.rubric.criteria;
  const criteria = [{ ...accuracy, scale: 'likert_1_7', anchors: undefined }, clarity];
  write(folder, { 'app.eval.yml': { ...judgedSuite, rubric: { ...judgedSuite.rubric, criteria } } });
  await replace(page, (await label()).html);
  expect(await page.locator('[aria-pressed="true"] strong').allTextContents()).toEqual(['4', 'pass']);
  expect(rowsIn(await downloaded(page))[0]).toMatchObject({ labelled_on: { accuracy: 'likert_1_5' } });
  await page.keyboard.type('7');
  expect(rowsIn(await downloaded(page))[0]).toMatchObject({
    labels: { accuracy: 7, clarity: 4 },
    labelled_on: { accuracy: 'likert_1_7' },
  });
});

test("a second round's download can be listed beside the first, whose rows it repeats", async () => {
  const { folder, label, calibrate } = await project(rows(2));
  const { page } = await open((await label()).html);
  await page.keyboard.type('55p');
  const first = await downloaded(page);
  adopt(folder, first);
  await replace(page, (await label()).html);
  await page.keyboard.type('11f\n');
  expect(await page.locator('main').innerText()).toContain('the download holds its 1 row too');
  const calibration = [first.name, 'second.jsonl'];
  write(folder, { 'second.jsonl': (await downloaded(page)).text, 'app.eval.yml': { ...judgedSuite, calibration } });
  const { code, suite } = await calibrate();
  expect([code, suite.calibration.cases]).toEqual([0, 2]);
});

test('a downloaded label keeps its meaning when the scale changes', async () => {
  const { folder, label, calibrate } = await project(rows(1));
  const { page } = await open((await label()).html);
  await page.keyboard.type('43p');
  const { name, text } = await downloaded(page);
  const [accuracy, clarity] = judgedSuite.rubric.criteria;
  const criteria = [{ ...accuracy, scale: 'likert_1_10', anchors: undefined }, clarity];
  const rubric = { ...judgedSuite.rubric, criteria };
  write(folder, { [name]: text, 'app.eval.yml': { ...judgedSuite, rubric, calibration: name } });
  expect((await invoke(folder, ['validate'])).log).toContain('likert_1_5');
  expect((await calibrate()).suite.labelled[0].labels).toEqual({ accuracy: 7.75, clarity: 3, verdict: 1 });
});

test.each(['light', 'narrow'])('Forget asks first, however it is clicked (%s)', async (look) => {
  const { page } = await open((await (await project()).label()).html, LOOKS[look]);
  await page.keyboard.type('54p');
  const forget = page.getByRole('button', { name: 'Forget' });
  await forget.scrollIntoViewIfNeeded();
  const before = await forget.boundingBox();
  await forget.dblclick();
  await page.keyboard.type('\n\n');
  expect(await forget.boundingBox()).toEqual(before);
  expect(await page.getByRole('alert').innerText()).toContain('1 label is not downloaded yet');
  await picture(page, `label-forget-${look}`);
  await page.getByRole('button', { name: 'Keep them' }).click();
  await page.reload();
  expect(await offered(page).innerText()).toBe('Download 1 label');
});

test('a stray score is cleared by key or by button', async () => {
  const { page } = await open((await (await project()).label()).html);
  await page.keyboard.type('52');
  await page.keyboard.press('Backspace');
  expect(rowsIn(await downloaded(page))[0].labels).toEqual({ accuracy: 5 });
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.reload();
  expect(await offered(page).isDisabled()).toBe(true);
});

test('a key leads back from the last screen, and a reload goes to the work that is left', async () => {
  const { page } = await open((await (await project()).label()).html);
  await page.keyboard.type('54p\nnn');
  await page.getByText('You labelled 1 of 3').waitFor();
  await page.keyboard.press('ArrowLeft');
  expect(await status(page)).toContain('Output 3 of 3');
  await page.keyboard.press('ArrowRight');
  await page.reload();
  expect(await status(page)).toContain('Output 2 of 3');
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

test("scores survive a reload however little of the browser's storage is left", async () => {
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
