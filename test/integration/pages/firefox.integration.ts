// A smoke test. Playwright drives only its own build of Firefox, so this goes through WebDriver BiDi.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { renderHtml } from '../../../src/report/html/page.js';
import { project } from '../../pages/label-project.js';
import { REPORTS } from '../../pages/reports.js';
import { scratch, write } from '../../support/repo.js';
import { findBrowser } from './find-browser.js';

test('the report and the labelling page work in Firefox', async () => {
  const { html } = await (await project()).label();
  const folder = write(scratch(), { 'report.html': await renderHtml(REPORTS.detailed), 'label.html': html });
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser(['firefox-esr', 'firefox'], 'FIREFOX_PATH'),
    // Offline, so that the browser's own services call nobody.
    args: ['--offline'],
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const visit = (name) => page.goto(pathToFileURL(path.join(folder, name)).href);
  const texts = (selector) => page.$$eval(selector, (found) => found.map((one) => one.textContent));

  await visit('report.html');
  await page.click('a[href$="case=late-return"]');
  await expect.poll(() => texts('ins')).toEqual(['Good news: ', '60', 'can']);
  await page.evaluate(() => history.back());
  await expect.poll(() => page.evaluate(() => location.hash)).toBe('');

  await visit('label.html');
  await page.keyboard.type('54p');
  await expect.poll(() => texts('.judged')).toHaveLength(3);
  await page.reload();
  await page.click('header .primary');
  const saved = () => JSON.parse(fs.readFileSync(path.join(folder, 'app.labels.jsonl'), 'utf8')).labels;
  await expect.poll(saved, { timeout: 15_000 }).toEqual({ accuracy: 5, clarity: 4, verdict: 'pass' });
  expect(errors).toEqual([]);
});
