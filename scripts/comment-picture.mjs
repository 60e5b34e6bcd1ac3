// Draws the demo's own comment with GitHub's styles, for the README. Needs chromium, and an emoji font.
// usage: comment-picture.mjs [MARKDOWN]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { chromium } from 'playwright-core';

const PICTURE = 'docs/images/comment.png';

function demoComment() {
  const folder = mkdtempSync(path.join(tmpdir(), 'rubric-gate-picture-'));
  try {
    const file = path.join(folder, 'comment.md');
    execFileSync(process.execPath, ['dist/cli/index.js', 'demo', '--markdown', file]);
    return readFileSync(file, 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const markdown = process.argv[2] ? readFileSync(process.argv[2], 'utf8') : demoComment();
const comment = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const html = `<!doctype html><meta charset="utf-8">
<style>
  ${readFileSync('node_modules/github-markdown-css/github-markdown-light.css', 'utf8')}
  main { width: 840px; border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden; }
  main .markdown-body { padding: 16px; font-size: 14px; }
  main header.markdown-body { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; }
</style>
<main>
  <header class="markdown-body"><b>github-actions</b> commented</header>
  <article class="markdown-body">${comment}</article>
</main>`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
});
const page = await browser.newPage({ deviceScaleFactor: 2, viewport: { width: 880, height: 600 }, offline: true });
await page.setContent(html);
// As a reviewer would, open the first case's outputs.
await page.locator('summary').first().click();
await page.locator('main').screenshot({ path: PICTURE, omitBackground: true });
await browser.close();
console.log(`Wrote ${PICTURE}`);
