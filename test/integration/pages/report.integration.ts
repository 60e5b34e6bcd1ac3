import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { renderHtml } from '../../../src/report/html/page.js';
import { renderMarkdown } from '../../../src/report/markdown.js';
import { large, REPORTS } from '../../pages/reports.js';
import { blocked, flipped, judged, many, report, saturated } from '../../report/reports.js';
import { cli } from '../../support/cli.js';
import { jsonl, repo, scratch } from '../../support/repo.js';
import { startJudge } from '../../support/servers.js';
import { LOOKS, MARKUP, open, picture, scrollsSideways } from './browser.js';

const show = async (shown, options) => (await open(await renderHtml(shown), options)).page;
const ids = (page) => page.locator('.case > summary .id').allTextContents();
const focused = (page) => page.evaluate(() => document.activeElement.querySelector('.id')?.textContent);

async function unfold(page) {
  const closed = page.locator('details:not([open]) > summary');
  for (let depth = 0; depth < 3; depth++) {
    await closed.evaluateAll((summaries) => summaries.map((summary) => summary.click()));
    await page.waitForFunction(() =>
      [...document.querySelectorAll('details[open]')].every((fold) => fold.children.length > 1),
    );
  }
}

describe.each(Object.entries(REPORTS))('the %s report', (name, shown) => {
  test("opens on the comment's verdict, and fits a phone", async () => {
    const page = await show(shown, LOOKS.narrow);
    expect(renderMarkdown(shown).split('\n')[0]).toContain(await page.locator('h1').innerText());
    await picture(page, name);
    await unfold(page);
    expect(await page.locator('body').innerText()).not.toMatch(/NaN|\[object|null/);
    expect(await scrollsSideways(page)).toBe(false);
  });
});

test.each(Object.keys(LOOKS))('what blocked and why is on the first screen (%s)', async (look) => {
  const page = await show(REPORTS.detailed, LOOKS[look]);
  const box = await page.getByText('Promises a refund after the deadline.').first().boundingBox();
  expect(box.y + box.height).toBeLessThan(page.viewportSize().height);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(Number(background.match(/\d+/)[0]) < 128).toBe(look === 'dark');
  await picture(page, `detailed-${look}`);
});

test('the chart puts each change and its interval on one axis', async () => {
  const page = await show(REPORTS.detailed);
  const row = page.locator('.measures tbody tr').first();
  expect(await row.innerText()).toMatch(/accuracy\s+0.92\s+0.74\s+−0.18 \(−0.30 to −0.06\)\s+Regressed/);
  const reach = Number((await page.locator('.ticks span').last().innerText()).slice(1));
  const value = async (selector, name) =>
    (Number.parseFloat(await row.locator(selector).getAttribute(name)) / 50 - 1) * reach;
  expect(await value('circle', 'cx')).toBeCloseTo(-0.18);
  expect(await value('.interval', 'x1')).toBeCloseTo(-0.3);
  expect(await value('.interval', 'x2')).toBeCloseTo(-0.06);
});

test('cases filter by change, layer, tag and text', async () => {
  const page = await show(REPORTS.detailed);
  const clear = () => page.getByRole('button', { name: 'Clear' }).click();
  await page.getByRole('button', { name: 'regressed 2' }).click();
  expect((await ids(page)).sort()).toEqual(['broken-json', 'late-return']);
  await page.getByLabel('Layer').selectOption('schema');
  expect(await ids(page)).toEqual(['broken-json']);
  await clear();
  await page.getByLabel('Tag').selectOption('shipping');
  expect(await ids(page)).toHaveLength(30);
  await clear();
  await page.getByLabel('Search').fill('GOOD news');
  expect(await ids(page)).toEqual(['late-return']);
  await page.getByLabel('Search').fill('.*');
  expect(await page.locator('.cases').innerText()).toBe('No case matches these filters.');
  await page.getByRole('link', { name: /summaries/ }).click();
  expect(await ids(page)).toEqual(['on-time']);
});

test("a case shows a word diff and every trial's reasons", async () => {
  const page = await show(REPORTS.detailed);
  await page.getByRole('link', { name: 'late-return' }).click();
  await page.locator('.case[open] .trial').first().waitFor();
  expect(await page.locator('del').allTextContents()).toEqual(['I am sorry, but ', '30', 'cannot']);
  expect(await page.locator('ins').allTextContents()).toEqual(['Good news: ', '60', 'can']);
  const trials = await page.locator('.trial').allInnerTexts();
  expect(trials).toEqual(
    many(3, (index) =>
      expect.stringMatching(`30-day window \\(trial ${index + 1}[\\s\\S]*60-day window \\(trial ${index + 1}`),
    ),
  );
  await picture(page, 'case');
});

test('outputs too far apart to diff are shown whole, as one change', async () => {
  const words = (prefix) => many(5000, (index) => prefix + index).join(' ');
  const page = await show(
    report([blocked([flipped('long', { base: judged(5, 'Fine.', words('a')), output: words('b') })])]),
  );
  expect(await page.locator('.case').innerText()).toMatch(/a4999[\s\S]*b4999/);
  expect(await page.locator('del, ins').count()).toBe(2);
});

test('the keyboard reaches the search box, the cases and their trials', async () => {
  const page = await show(REPORTS.detailed);
  await page.keyboard.press('/');
  await page.keyboard.type('j');
  expect(await page.getByLabel('Search').inputValue()).toBe('j');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('case-1');
  for (let presses = 0; presses < 10 && !(await focused(page)); presses++) await page.keyboard.press('Tab');
  expect(await focused(page)).toBe('case-1');
  await page.keyboard.press('j');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('k');
  expect(await focused(page)).toBe('case-10');
  await page.keyboard.press('Enter');
  await page.getByText('--case case-10').waitFor();
});

test('calibration has a plot for each criterion, the threshold and length', async () => {
  const page = await show(REPORTS.calibration);
  expect(await page.locator('.plot h3').allInnerTexts()).toEqual([
    'Verdicts',
    'accuracy',
    'Pass threshold',
    'Length and error',
  ]);
  expect(
    await page.locator('.plot').evaluateAll((plots) => plots.map((plot) => plot.querySelectorAll('circle').length)),
  ).toEqual([0, 8, 1, 40]);
  await picture(page, 'calibration-wide');
});

test.each([MARKUP, '__proto__', 'constructor', 'x'.repeat(3000)])('text stays text: %#', async (text) => {
  const page = await show(saturated(text), LOOKS.narrow);
  await unfold(page);
  expect(await ids(page)).toEqual(saturated(text).suites[0].cases.map(() => text));
  expect(await page.locator('.case .well').first().textContent()).toBe(text);
  expect(await page.locator('#made, img, a:not([href^="#"])').count()).toBe(0);
  expect(await scrollsSideways(page)).toBe(false);
});

test('the policy stops a script or a file that is not its own', async () => {
  const html = (await renderHtml(REPORTS.pass)).replace(
    '<noscript>',
    '<script>window.ran = true</script><script src="extra.js"></script><noscript>',
  );
  const { page, faults } = await open(html);
  await expect.poll(() => faults.filter((fault) => fault.includes('policy: script-src'))).toHaveLength(2);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  faults.length = 0;
});

test('without scripts, the verdict and its reasons are there as text', async () => {
  const page = await show(REPORTS.regression, { javaScriptEnabled: false });
  expect(await page.locator('noscript pre').innerText()).toMatch(
    /2 cases broke[\s\S]*late-return[\s\S]*Promises a refund/,
  );
});

test('20,000 cases are all searchable, and only a page of them is drawn', async () => {
  const page = await show(large(20_000));
  expect(await ids(page)).toHaveLength(50);
  expect(await page.locator('*').count()).toBeLessThan(2000);
  await page.getByRole('button', { name: 'Show 50 more' }).click();
  expect(await ids(page)).toHaveLength(100);
  expect(await focused(page)).toBe((await ids(page))[50]);
  await page.getByRole('button', { name: 'regressed 200' }).click();
  expect(await page.getByRole('status').innerText()).toContain('200 of 20,000');
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.getByLabel('Search').fill('order 19998.');
  expect(await ids(page)).toEqual(['case-19998']);
});

test('--html writes the page of a real comparison', async () => {
  const criteria = [{ id: 'accuracy', weight: 1, scale: 'likert_1_5', description: 'Is the policy right?' }];
  const cases = (last) =>
    jsonl(
      many(12, (index) => ({
        id: `q${index}`,
        input: `Question ${index}?`,
        output: index < 11 ? 'Thirty days.' : last,
      })),
    );
  const suiteFile = { cases: 'cases.jsonl', judge: { model: 'judge-1' }, rubric: { pass_threshold: 0.7, criteria } };
  const folder = repo(
    { 'a.eval.yml': suiteFile, 'cases.jsonl': cases('Thirty days.') },
    { 'cases.jsonl': cases(`Ninety days. ${MARKUP}`) },
  );
  const judge = await startJudge(({ prompt }) => (prompt.includes('Ninety') ? 1 : 5));
  const file = path.join(scratch(), 'report.html');
  const { code, suite } = await cli(folder, ['check', '--base', 'main', '--html', file], { judge });
  expect(code).toBe(1);
  const { page } = await open(fs.readFileSync(file));
  expect((await ids(page))[0]).toBe('q11');
  expect(await page.locator('.case[open]').innerText()).toContain(`Ninety days. ${MARKUP}`);
  expect(await page.locator('.trial').count()).toBe(suite.cases[11].confirmation.trials.length);
});
