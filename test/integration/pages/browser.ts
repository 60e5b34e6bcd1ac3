import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { scratch } from '../../support/repo.js';
import { findBrowser } from './find-browser.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const browser = await chromium.launch({
  executablePath: findBrowser(NAMES, 'CHROMIUM_PATH'),
  args: ['--disable-background-networking'],
});
afterAll(() => browser.close());

/** Opens a page from disk. The test fails if it makes a request, opens a dialog, logs an error or breaks its policy. */
export async function open(html, options = {}) {
  const file = path.join(scratch(), 'page.html');
  fs.writeFileSync(file, html);
  const url = pathToFileURL(file).href;
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const faults = [];
  page.on('request', (request) => request.url().split('#')[0] !== url && faults.push(`request: ${request.url()}`));
  page.on('pageerror', (error) => faults.push(`exception: ${error.message}`));
  page.on('console', (message) => message.type() === 'error' && faults.push(`console: ${message.text()}`));
  page.on('dialog', (dialog) => {
    faults.push(`dialog: ${dialog.type()}`);
    dialog.dismiss();
  });
  await page.addInitScript(() =>
    document.addEventListener('securitypolicyviolation', (event) =>
      console.error(`policy: ${event.violatedDirective}`),
    ),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return { page, faults };
}

/** The text of the file that a page's download button gives. */
export async function downloaded(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page
      .getByRole('button', { name: /^Download/ })
      .first()
      .click(),
  ]);
  return { name: download.suggestedFilename(), text: fs.readFileSync(await download.path(), 'utf8') };
}

export const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > window.innerWidth);

/** Set SCREENSHOTS to a folder to keep a picture of each page. */
export async function picture(page, name) {
  if (!process.env.SCREENSHOTS) return;
  const clip = { x: 0, y: 0, width: page.viewportSize().width, height: 1600 };
  await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true, clip });
}

export const LOOKS = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  narrow: { colorScheme: 'light', viewport: { width: 360, height: 740 } },
};

export const MARKUP = `</script><!--<script>alert(1)</script><img src=x onerror=alert(2)><b id="made">"'&amp; $& {{7*7}}`;
