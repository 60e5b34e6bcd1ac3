import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { renderHtml } from '../../../src/report/html/page.js';
import { REPORTS } from '../../pages/reports.js';
import { blocked, flipped, judged, many, report, same, suite } from '../../report/reports.js';
import { cli } from '../../support/cli.js';
import { jsonl, repo, scratch } from '../../support/repo.js';
import { startJudge } from '../../support/servers.js';
import { judgedSuite } from '../../support/suites.js';
import { LOOKS, open, picture, scrollsSideways } from './browser.js';

const show = async (shown, options) => (await open(await renderHtml(shown), options)).page;
const ids = (page) => page.locator('.case > summary .id').allTextContents();
const openIds = (page) => page.locator('.case[open] > summary .id').allTextContents();
const chips = (page) => page.locator('.chips button').allTextContents();
const marks = async (page) => [
  await page.locator('del').allTextContents(),
  await page.locator('ins').allTextContents(),
];
const words = (size) => many(size, (index) => `word${index}`).join(' ');

/** The page of a real comparison of one case, with that case open. */
async function compared(base, head, { checks = [{ type: 'not_contains', value: 'zebra' }], look } = {}) {
  const file = (row) => jsonl([{ id: 'one', input: 'Hello', ...row }]);
  const folder = repo({ 'a.eval.yml': { cases: 'c.jsonl', checks }, 'c.jsonl': file(base) }, { 'c.jsonl': file(head) });
  const html = path.join(scratch(), 'report.html');
  await cli(folder, ['check', '--base', 'main', '--html', html]);
  const { page } = await open(fs.readFileSync(html), look);
  await page.goto(`${page.url()}#case=one`);
  await page.locator('.comparison').waitFor();
  return page;
}

test.each(['light', 'narrow'])('a changed middle turn, tool result and passage are all in sight (%s)', async (look) => {
  const chat = many(8, (index) => ({ role: index % 2 ? 'assistant' : 'user', content: `Small talk ${index}.` }));
  const row = (days, state, passages) => ({
    context: passages,
    messages: [
      ...chat,
      { role: 'assistant', tool_calls: [{ id: 'c', function: { name: 'find_order', arguments: '{"id":41}' } }] },
      { role: 'tool', tool_call_id: 'c', content: JSON.stringify({ state }) },
      { role: 'assistant', content: `You can return it ${days}.` },
      ...chat,
    ],
  });
  const page = await compared(
    row('within 30 days', 'sent', ['Returns take 30 days.']),
    row('any time', 'lost', ['Rugs are final.', 'Returns take 30 days.']),
    { look: LOOKS[look] },
  );
  expect(await marks(page)).toEqual([
    ['sent', 'within 30 days', ''],
    ['lost', 'any time', 'Rugs are final.'],
  ]);
  expect(await page.locator('.comparison').innerText()).toContain('find_order({');
  expect(await chips(page)).toEqual(['all 1', 'changed 1']);
  expect(await scrollsSideways(page)).toBe(false);
  await picture(page, `conversation-${look}`);
  await page.getByText('8 unchanged messages').press('Enter');
  await expect.poll(() => page.getByText('Small talk 2.').count()).toBe(1);
  expect(await page.locator(':focus').innerText()).toBe('8 unchanged messages');
});

test('both inputs and both references show when they differ', async () => {
  const edited = { base_input: 'Return a lamp?', input: 'Return a rug?', base_expected: 'Yes', expected: 'No' };
  const page = await show(
    report([blocked([flipped('edited', { ...edited, output: 'Sorry, returns close after 30 days.' })])]),
  );
  expect(await marks(page)).toEqual([
    ['lamp', 'Yes'],
    ['rug', 'No'],
  ]);
});

test('a change far into a long output is in sight, and the rest is folded', async () => {
  const output = (...changes) => ({ output: ['', ...changes, ''].join(` ${words(3000)} `) });
  const page = await compared(output('thirty', 'never'), output('sixty', 'always'));
  expect(await marks(page)).toEqual([
    ['thirty', 'never'],
    ['sixty', 'always'],
  ]);
  const isInSight = (mark) =>
    mark.evaluate((element) => {
      const [inner, outer] = [element, element.closest('.well')].map((one) => one.getBoundingClientRect());
      return inner.top >= outer.top && inner.bottom <= outer.bottom;
    });
  expect(await isInSight(page.locator('ins').first())).toBe(true);
  await picture(page, 'long');
  await page
    .getByRole('button', { name: /unchanged characters/ })
    .first()
    .click();
  expect(await isInSight(page.locator('ins').first())).toBe(false);
  await page.getByRole('button', { name: 'Jump to 2 changes' }).click();
  expect(await isInSight(page.locator('ins').first())).toBe(true);
});

test.each([
  ['a value in JSON', '{"b":"\\u00e9","a":1}', '{ "b": "é", "a": 2 }', '1', '2'],
  ['a Russian word', 'Возврат возможен.', 'Возврат невозможен.', 'возможен', 'невозможен'],
  ['an Arabic word', 'الإرجاع متاح اليوم', 'الإرجاع متاحة اليوم', 'متاح', 'متاحة'],
  ['a line ending', 'one\ntwo', 'one\r\ntwo', '↵\n', '␍↵\n'],
  ['a space that does not break', '30 days', '30\u00a0days', '·', '‹U+00A0›'],
])('it marks %s', async (_, base, output, before, after) => {
  const page = await show(report([blocked([flipped('one', { base: judged(5, 'Fine.', base), output })])]));
  expect(await marks(page)).toEqual([[before], [after]]);
});

test.each([
  ['a number', '{"total":10.50}', '{"total":10.5}', '10.50'],
  ['the order of keys', '{"a":1,"b":2}', '{"b":2,"a":1}', '{"a"'],
  ['spacing', '{"a":1}', '{"a": 1}', ':1'],
  ['an escape', '{"a":"é"}', '{"a":"\\u00e9"}', 'é'],
])('JSON that differs only in %s is not the same', async (_, base, head, value) => {
  const row = (output) => ({ output, messages: [{ role: 'assistant', content: output }] });
  const page = await compared(row(base), row(head), { checks: [{ type: 'contains', value }] });
  expect(await page.locator('.comparison').innerText()).not.toMatch(/same on both sides|masked/);
  const rows = page.locator('.versus:has(ins)');
  expect(await rows.locator('> .label').allInnerTexts()).toEqual(['Turn 1 · assistant', 'Output']);
});

test('a turn that another agent answered is not the same', async () => {
  const row = (name) => ({ messages: [{ role: 'assistant', name, content: 'Done.' }] });
  const page = await compared(row('billing'), row('sales'));
  expect(await marks(page)).toEqual([['billing'], ['sales']]);
  expect(await page.locator('.part').first().innerText()).toBe('Conversation 1 message changed');
});

test('Arabic runs right to left, even when it is folded or cut', async () => {
  const arabic = (size) => many(size, (index) => `الإرجاع متاح ${index}`).join(' ');
  const row = (word) => ({ input: arabic(30), output: `${arabic(2000)} ${word} ${arabic(40)}` });
  const page = await compared(row('اليوم'), row('غدا'));
  const directions = await page
    .locator('.comparison .well, .gist')
    .evaluateAll((boxes) => boxes.map((box) => getComputedStyle(box).direction));
  expect(directions).toEqual(['rtl', 'rtl', 'rtl', 'rtl']);
  await picture(page, 'arabic');
});

test('a long answer keeps the passage that the judge cites', async () => {
  const output = `${words(3000)} You have ninety days to return it. ${words(3000)}`;
  const folder = repo({ 'a.eval.yml': judgedSuite, 'cases.jsonl': jsonl([{ id: 'one', input: 'When?', output }]) });
  const cited = { reason: 'It wrongly says "ninety days".', score: 1 };
  const judge = await startJudge(() => ({ content: JSON.stringify({ accuracy: cited, clarity: cited }) }));
  const html = path.join(scratch(), 'report.html');
  await cli(folder, ['run', '--html', html], { judge });
  const { page } = await open(fs.readFileSync(html));
  await page.goto(`${page.url()}#case=one`);
  expect(await page.locator('.comparison .well').nth(1).innerText()).toMatch(/…\].*You have ninety days.*\[…/s);
});

test('Back and a reload land on the case, however many were open', async () => {
  const long = (index) => flipped(`c${index}`, { output: many(20, (line) => `Line ${line}`).join('\n') });
  const page = await show(report([blocked(many(45, long))]));
  const row = (id) => page.locator('.case > summary', { has: page.getByText(id, { exact: true }) });
  const top = async (id) => Math.round((await row(id).boundingBox()).y);
  for (const id of ['c3', 'c6', 'c9', 'c12']) {
    await row(id).click();
    await page.waitForURL(new RegExp(`case=${id}$`));
  }
  await row('c12').click();
  await page.waitForURL(/case=c9$/);
  await page.reload();
  await page.waitForTimeout(300);
  expect([await openIds(page), await top('c9')]).toEqual([['c9'], 32]);
  for (const id of ['c12', 'c9', 'c6']) {
    await page.goBack();
    await page.waitForTimeout(300);
    expect([await openIds(page), await top(id)]).toEqual([[id], 32]);
  }
});

test('the keyboard keeps its place when text is unfolded, or a button goes away', async () => {
  const long = (id) => flipped(id, { base: judged(5, 'Fine.', `${words(300)} yes`), output: `${words(300)} no` });
  const page = await show(report([blocked(['a', 'b', 'c'].map(long))]));
  await page.goto(`${page.url()}#case=b`);
  await page
    .getByRole('button', { name: /unchanged characters/ })
    .first()
    .press('Enter');
  expect(await page.locator(':focus').innerText()).toMatch(/^Hide/);
  expect(await page.locator('.case[open] .cell .well').first().innerText()).toContain('word150');
  await page.getByRole('button', { name: 'The judge is wrong here' }).press('Enter');
  await page.keyboard.press('j');
  expect(await page.locator(':focus .id').innerText()).toBe('c');
});

test.each(['no_discounts', 'politeness', 'urgent', 'find_order({ "city": "Zürich"', 'only in trial 2', 'New policy'])(
  'search finds %s, which is on the screen',
  async (text) => {
    const plain = judged(1, 'Wrong.', 'No.');
    const head = {
      ...plain,
      criteria: { ...plain.criteria, politeness: { raw: 5, score: 1, reason: '' } },
      checks: [{ id: 'no_discounts', status: 'pass', reason: '' }],
      tool_calls: '[{"name":"find_order","arguments":{"city":"Z\\u00fcrich"}}]',
    };
    const confirmation = {
      outcome: 'confirmed',
      summary: '',
      trials: [{ base: plain, head: judged(1, 'Only in trial 2.', '') }],
    };
    const wanted = flipped('wanted', { head, confirmation, tags: ['urgent'], waived: 'New policy.' });
    const page = await show(report([blocked([flipped('other'), wanted])]));
    await page.getByLabel('Search').fill(text);
    expect(await ids(page)).toEqual(['wanted']);
  },
);

test('texts that only masking makes alike are not called the same', async () => {
  const page = await compared(
    { output: 'Ask ann@corp.io' },
    { output: 'Ask bob@corp.io' },
    { checks: [{ type: 'no_pii' }] },
  );
  expect(await page.locator('.comparison').innerText()).toContain('differs, in text that is masked');
});

test('the suite, the filters and the case are in the address, and Back undoes each', async () => {
  const other = suite({
    name: 'other',
    file: 'other.eval.yml',
    cases: many(80, (index) => same(`n${index}`, { tags: ['t'] })),
  });
  const page = await show(report([blocked([flipped('broke')]), other]));
  await page.getByRole('link', { name: /other/ }).click();
  await page.getByLabel('Tag').selectOption('t');
  await page.getByLabel('Search').pressSequentially('n7');
  await page.locator('.case > summary', { hasText: 'n72' }).click();
  await expect.poll(() => page.url()).toMatch(/#suite=other.eval.yml&tag=t&search=n7&case=n72$/);
  await page.reload();
  expect([(await ids(page)).length, await openIds(page)]).toEqual([11, ['n72']]);
  await page.goBack();
  await page.goBack();
  await expect.poll(() => page.getByLabel('Search').inputValue()).toBe('');
  await page.goBack();
  await page.goBack();
  await expect.poll(() => ids(page)).toEqual(['broke']);
  await page.goto(`${page.url().split('#')[0]}#suite=other.eval.yml&case=n79`);
  await expect.poll(() => openIds(page)).toEqual(['n79']);
});

test('a link opens its one case, however many ids start like it', async () => {
  const page = await show(
    report([blocked([...many(10, (index) => same(`dialogue-4${index}`)), flipped('dialogue-4')])]),
  );
  for (let visit = 0; visit < 2; visit++) {
    await page.getByRole('link', { name: 'dialogue-4' }).click();
    await expect.poll(() => openIds(page)).toEqual(['dialogue-4']);
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toContain('dialogue-4');
    await page.evaluate(() => scrollTo(0, 0));
  }
});

test('a drop has regressed cases, a waived flip is not the same, and counts follow the other filters', async () => {
  const cases = [
    ...many(3, (index) => same(`fell-${index}`, { head: judged(4, 'Vaguer.', 'Maybe.'), tags: index ? [] : ['t'] })),
    same('excused', { head: judged(1, 'Wrong.', 'Yes.'), waived: 'New policy.' }),
    same('steady', { tags: ['t'] }),
  ];
  const findings = [{ rule: 'drop', title: 'accuracy dropped', message: 'accuracy dropped.' }];
  const page = await show(report([suite({ status: 'regression', findings, cases })]));
  expect(await chips(page)).toEqual(['all 5', 'regressed 3', 'waived 1', 'same 1']);
  await page.getByLabel('Tag').selectOption('t');
  expect(await chips(page)).toEqual(['all 2', 'regressed 1', 'same 1']);
  await page.getByRole('button', { name: 'regressed 1' }).click();
  expect(await page.getByLabel('Tag').locator('option').allTextContents()).toEqual(['Any tag', 't (1)']);
});

test('the breaks of an accepted change are listed as waived', async () => {
  expect((await chips(await show(REPORTS.accepted))).join()).toMatch(/^all \d+,waived/);
});

test('a suite with cases missing gives no pass rate', async () => {
  const errors = [{ message: 'The judge is down.', cases: ['a', 'b', 'c'] }];
  const text = await (await show(report([suite({ status: 'error', errors })]))).locator('main').innerText();
  expect(text).not.toMatch(/pass rate/i);
  expect(text).toContain('leave out 3 cases');
});

test('a drift lists its cases against the record', async () => {
  const page = await show(REPORTS.drift);
  expect(await chips(page)).toEqual(['all 38', 'regressed 2', 'same 36']);
  expect(await page.locator('.sides').innerText()).toMatch(/Recorded\s+Now/);
});

test('direction and metrics have views of their own', async () => {
  const trade = await show(REPORTS.trade);
  expect(await trade.locator('.verdict .badge').innerText()).toBe('trade');
  await picture(trade, 'trade-wide');
  await trade.getByRole('link', { name: /fixed$/ }).click();
  await expect
    .poll(async () => new Set(await trade.locator('.case > summary .badge').allTextContents()))
    .toEqual(new Set(['fixed']));
  const costly = await show(REPORTS['cost-rise']);
  expect(await costly.locator('.measures').last().innerText()).toMatch(
    /cost_usd\s+\$[\d.]+\s+\$[\d.]+[\s\S]*Regressed/,
  );
  await picture(costly, 'cost-wide');
});
