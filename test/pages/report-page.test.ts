import { hash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageData } from '../../src/report/html/data.js';
import { renderHtml } from '../../src/report/html/page.js';
import { report, saturated, suite } from '../report/reports.js';
import { readPage } from './read-page.js';
import { large, REPORTS } from './reports.js';

test('the page may run its own script and style, and load nothing', async () => {
  const { elements } = readPage(await renderHtml(REPORTS.detailed));
  const allowed = (name) => `'sha256-${hash('sha256', elements.findLast(({ tag }) => tag === name).text, 'base64')}'`;
  const policy = elements.find(({ attributes }) => attributes['http-equiv']).attributes.content;
  expect(policy).toContain(`default-src 'none'; script-src ${allowed('script')}; style-src ${allowed('style')};`);
  expect(elements.flatMap(({ attributes }) => attributes.src ?? attributes.href ?? [])).toEqual(['data:,']);
});

test('no text changes the elements of the page, or is changed on the way', async () => {
  const tags = ({ elements }) => elements.map(({ tag }) => tag);
  const plain = tags(readPage(await renderHtml(saturated('plain'))));
  const pieces = fc.constantFrom(
    '</script>',
    '<!--',
    '<script>',
    '</title>',
    '</noscript>',
    '</pre>',
    '<img src=x>',
    '"',
    '\\',
    '$&',
    '\u2028',
    '\0',
    '\ud800',
    '&lt;',
    '__proto__',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: pieces, minLength: 1 }), async (text) => {
      const page = readPage(await renderHtml(saturated(text)));
      expect(tags(page)).toEqual(plain);
      expect(page.data.cases[0][0]).toMatchObject({ id: text, input: text });
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('the suite that blocks comes first, and so do its broken cases', () => {
  const { summary, cases } = JSON.parse(pageData(REPORTS.layers).json);
  expect(summary.suites[0]).toMatchObject({ suite: { name: 'tickets' }, culprits: 3 });
  expect(cases.map((list) => list.length)).toEqual([3, 36, 1]);
  const changes = JSON.parse(pageData(REPORTS.detailed).json).cases[0].map(({ change }) => change);
  expect(changes.slice(0, 4)).toEqual(['regressed', 'regressed', 'unconfirmed', 'same']);
});

test('past its budget the page keeps the worst cases, a small suite whole, and the true count', () => {
  const { summary, cases } = JSON.parse(pageData(report([...large(1000).suites, suite()]), 50_000).json);
  expect(JSON.stringify(cases).length).toBeLessThan(50_100);
  expect(cases[0].filter(({ change }) => change === 'regressed')).toHaveLength(10);
  expect(cases[1]).toHaveLength(1);
  expect(summary.suites[0].caseCount).toBe(1000);
});

test("a shard's stored entries stay out of the page", async () => {
  const shard = { index: 1, count: 2, entries: { key: 'an unmasked output' } };
  expect(await renderHtml(report([suite({ kind: 'shard' })], { shard }))).not.toContain('an unmasked output');
});
