import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { writeNights } from '../../monitor/year.js';
import { invoke } from '../../support/cli.js';
import { git, repo, scratch } from '../../support/repo.js';
import { LOOKS, MARKUP, open, picture, scrollsSideways } from './browser.js';

async function pageOf(store) {
  const folder = repo({});
  git(folder, 'remote', 'add', 'origin', 'git@example.com:acme/app.git');
  expect(await invoke(folder, ['history', '--cache-dir', store, '--html', 'history.html'])).toMatchObject({ code: 0 });
  return fs.readFileSync(path.join(folder, 'history.html'), 'utf8');
}

it('leads from any point of a year of 1,000 cases to its commit and the cases that moved', async () => {
  const html = await pageOf(writeNights(scratch(), { nights: 365, cases: 1000 }));
  expect(html.length).toBeLessThan(600_000);
  const { page } = await open(html);
  expect(await page.locator('*').count()).toBeLessThan(600);
  expect(await page.locator('figure h2').allTextContents()).toEqual([
    'pass rate',
    'score',
    'accuracy',
    'tone',
    'latency',
  ]);

  const chart = page.getByRole('slider', { name: 'score by record' });
  const { width } = await chart.boundingBox();
  await chart.click({ position: { x: (width * 254.5) / 365, y: 20 } });
  await page.keyboard.press('ArrowRight');
  const record = page.getByRole('complementary');
  await expect.poll(() => record.textContent()).toContain('refunds: change 255');
  for (const text of ['the target drifted', 'app-spring → app-autumn', 'broke']) {
    expect(await record.textContent()).toContain(text);
  }
  expect(await record.getByRole('link').getAttribute('href')).toMatch(
    /^https:\/\/example.com\/acme\/app\/commit\/\w{40}$/,
  );
  await picture(page, 'history-year');

  await page.getByRole('button', { name: '30 days' }).click();
  await expect.poll(() => chart.getAttribute('aria-valuemax')).toBe('31');
  expect(await page.getByText('Flakiest cases').count()).toBe(1);
});

it.each(Object.keys(LOOKS))('keeps names as text, and fits a %s screen', async (look) => {
  const store = writeNights(scratch(), { nights: 20, cases: 30, name: MARKUP, id: (index) => MARKUP + index });
  const { page } = await open(await pageOf(writeNights(store, { nights: 1, cases: 3 })), LOOKS[look]);
  expect(await page.locator('#made').count()).toBe(0);
  for (const index of [0, 1]) {
    await page.getByLabel('Suite').selectOption({ index });
    expect(await scrollsSideways(page)).toBe(false);
    await picture(page, `history-${look}-${index}`);
  }
});

it('says how to begin when there are no records', async () => {
  const { page } = await open(await pageOf(scratch()));
  expect(await page.textContent('main')).toContain('rubric-gate monitor');
});
