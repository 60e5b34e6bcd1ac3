// A smoke test. Playwright drives only its own build of Firefox, so this goes through WebDriver BiDi.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { invoke } from '../../support/cli.js';
import { scratch } from '../../support/repo.js';
import { findBrowser } from './find-browser.js';

test('the builder works in Firefox', async () => {
  const folder = scratch();
  await invoke(folder, ['builder']);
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
  await page.goto(pathToFileURL(path.join(folder, 'rubric-builder.html')).href);
  const press = (name) => page.click(`button::-p-text(${name})`);

  await press('Calculator');
  await page.type('[aria-label="Score for accuracy"]', '4');
  await page.type('[aria-label="Score for clarity"]', '3');
  await page.select('[aria-label="Score for next_step"]', '1');
  await expect.poll(() => page.$eval('.total', (total) => total.textContent)).toBe('0.725');

  await page.select('#field-criteria-0-scale', 'percentage');
  await page.type('#field-name', 'x');
  await press('Undo');
  await press('Download');
  const saved = () => parse(fs.readFileSync(path.join(folder, 'rubric.yml'), 'utf8'));
  await expect.poll(saved, { timeout: 15_000 }).toMatchObject({ name: 'support-replies' });
  expect(Object.keys(saved().criteria[0].anchors)).toEqual(['0', '50', '100']);
  expect(errors).toEqual([]);
});
