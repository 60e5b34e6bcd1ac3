import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { watched } from '../../monitor/support.js';
import { writeNights } from '../../monitor/year.js';
import { invoke } from '../../support/cli.js';
import { git, repo, scratch, write } from '../../support/repo.js';
import { marked } from '../../support/suites.js';
import { LOOKS, MARKUP, open, picture, scrollsSideways } from './browser.js';

async function pageOf(store, folder = repo({})) {
  git(folder, 'remote', 'add', 'origin', 'git@example.com:acme/app.git');
  expect(await invoke(folder, ['history', '--cache-dir', store, '--html', 'history.html'])).toMatchObject({ code: 0 });
  return fs.readFileSync(path.join(folder, 'history.html'), 'utf8');
}

it('leads from any point of a year of 1,000 cases to its commit and the cases that moved', async () => {
  const html = await pageOf(writeNights(scratch(), { nights: 365, cases: 1000 }));
  expect(html.length).toBeLessThan(700_000);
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
  await expect.poll(() => record.textContent()).toContain('2026-09-13');
  for (const text of ['no line of commits', 'the target drifted', 'app-spring → app-autumn', 'broke']) {
    expect(await record.textContent()).toContain(text);
  }
  expect(await record.textContent()).not.toContain('change 255');
  await picture(page, 'history-year');

  await page.getByRole('button', { name: '30 days' }).click();
  await expect.poll(() => chart.getAttribute('aria-valuemax')).toBe('31');
  expect(await page.getByText('Flakiest cases').count()).toBe(1);
});

it('opens where a drift began, with every commit since the last good run and every case that fell', async () => {
  const { world, folder, store, night } = await watched({ size: 24 });
  const commit = (subject) => git(folder, 'commit', '--allow-empty', '-qm', subject);
  await night();
  commit('Before the record');
  await night();
  const subjects = ['Shorten the prompt', 'Bump a package', 'Fix a typo in the readme'];
  subjects.forEach(commit);
  world.target = () => marked('5,4');
  await night();
  write(folder, { 'prompt.txt': '{{input}} Be brief.' });
  await night();

  const { page } = await open(await pageOf(store, folder));
  const record = page.getByRole('complementary');
  expect(await page.getByRole('slider').first().getAttribute('aria-valuenow')).toBe('3');
  expect(await record.getByRole('listitem').allInnerTexts()).toEqual(
    subjects.map((one) => expect.stringContaining(one)),
  );
  expect(await record.getByRole('link').first().getAttribute('href')).toBe(
    `https://example.com/acme/app/commit/${git(folder, 'rev-parse', 'HEAD~2').trim()}`,
  );
  expect(await record.innerText()).toMatch(/3 new commits[\s\S]*24 cases moved/);
  expect(await record.innerText()).not.toContain('uncommitted');
  await picture(page, 'history-drift');

  await page.getByRole('button', { name: 'Later record' }).click();
  await page.getByRole('button', { name: '30 days' }).click();
  await page.reload();
  expect(await record.innerText()).toMatch(/uncommitted edits[\s\S]*3 new commits[\s\S]*24 cases moved/);
  expect(await page.getByRole('button', { pressed: true }).innerText()).toBe('30 days');
  expect((await invoke(folder, ['history', '--cache-dir', store])).stdout).toMatch(/\w{7}\.\.\w{7}.*uncommitted edits/);
});

it("lists in monitor's report only the commits after the record that it names, and marks uncommitted edits", async () => {
  const { world, folder, night } = await watched();
  for (const subject of ['Before the record', 'After the record']) {
    await night();
    git(folder, 'commit', '--allow-empty', '-qm', subject);
  }
  world.target = () => marked(2);
  write(folder, { 'prompt.txt': '{{input}} Be brief.' });
  const file = path.join(scratch(), 'report.html');
  await night('--html', file);
  const { page } = await open(fs.readFileSync(file));
  const text = await page.locator('.verdict').innerText();
  expect(text).toMatch(/uncommitted edits.*1 commit since then:\s+\w{7} After the record/s);
  expect(text).not.toContain('Before the record');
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
