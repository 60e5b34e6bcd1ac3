import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { project } from '../../candidates/support.js';
import { cli } from '../../support/cli.js';
import { scratch, write } from '../../support/repo.js';
import { LOOKS, MARKUP, open, picture, scrollsSideways } from './browser.js';

async function pageOf(candidates, reply) {
  const { folder, env } = await project(candidates, { reply });
  const file = path.join(scratch(), 'report.html');
  await cli(folder, ['compare', '--html', file], { env });
  return fs.readFileSync(file, 'utf8');
}

it.each(['light', 'narrow'])('shows the standings and the answers side by side on a %s screen', async (look) => {
  const { page } = await open(await pageOf({ larger: { model: 'm5' }, cheaper: { model: 'm2' } }), LOOKS[look]);
  expect(await page.textContent('h1')).toBe('app: larger wins');
  expect(await page.locator('.standings tbody th').allTextContents()).toEqual([
    'larger Winner',
    'target Behind',
    'cheaper Behind',
  ]);
  expect(await page.textContent('#candidates')).toMatch(/Pass rate.*accuracy.*Cost/);
  await page.locator('.differing > summary').nth(1).click();
  const answers = page.locator('.comparison .well');
  await expect.poll(() => answers.count()).toBe(4);
  expect(await page.locator('.sides').allTextContents()).toEqual(['largertarget', 'largercheaper']);
  expect(await scrollsSideways(page)).toBe(false);
  await picture(page, `candidates-${look}`);
  await page.reload();
  expect(await answers.first().textContent()).toContain('Answer 1 by m5');
});

it('keeps names and outputs as text, and says which candidate has no results', async () => {
  const reply = (model) =>
    ({ m1: { status: 400, body: { error: { message: 'no such model' } } }, m2: { content: `${MARKUP} [[2]]` } })[model];
  const { page } = await open(await pageOf({ [MARKUP]: { model: 'm2' }, down: { model: 'm1' } }, reply), LOOKS.narrow);
  await page.locator('.differing > summary').first().click();
  await expect.poll(() => page.textContent('.case[open]')).toContain(MARKUP);
  expect(await page.textContent('h1')).toContain('results are missing for down');
  expect(await page.locator('#made').count()).toBe(0);
  expect(await scrollsSideways(page)).toBe(false);
  await picture(page, 'candidates-missing');
});

it('has the search and the keys of the gate', async () => {
  const { page } = await open(await pageOf({ larger: { model: 'm5' }, cheaper: { model: 'm2' } }));
  await page.keyboard.type('jj');
  expect(await page.locator(':focus .id').innerText()).toBe('case-1');
  await page.keyboard.type('/Answer 7 by m2');
  expect(await page.locator('.case[open] .id').allInnerTexts()).toEqual(['case-7']);
  await page.reload();
  expect(await page.getByRole('status').innerText()).toBe('1 found');
});

it('shows the turn that cost the points, when every candidate ends with the same goodbye', async () => {
  const agent = (advice) => `export default () => ({ messages: [
    { role: 'user', content: 'Can I return it?' },
    { role: 'assistant', content: '${advice}' },
    { role: 'user', content: 'Thanks.' },
    { role: 'assistant', content: 'Goodbye!' },
  ] });`;
  const candidates = { vague: { function: 'vague.mjs' }, wrong: { function: 'wrong.mjs' } };
  const { folder, env } = await project(candidates, { suite: { target: { function: 'good.mjs' } } });
  write(folder, {
    'good.mjs': agent('Within 30 days. [[5]]'),
    'vague.mjs': agent('Within some days. [[3]]'),
    'wrong.mjs': agent('Within 90 days. [[1]]'),
  });
  const html = path.join(scratch(), 'report.html');
  const { markdown } = await cli(folder, ['compare', '--html', html], { env });
  const { page } = await open(fs.readFileSync(html));
  await page.getByLabel('Search').fill('case-3');
  await expect.poll(() => page.locator('ins').allTextContents()).toEqual(['some', '3', '90', '1']);
  expect(markdown).toContain('Within 90 days');
  await picture(page, 'candidates-turns');
});
