import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align } from '../../src/report/diff/align.js';
import { excerpts, shortened } from '../../src/report/diff/excerpts.js';
import { laidOut, laidOutApart } from '../../src/report/diff/structure.js';
import { diffText, isChange } from '../../src/report/diff/text.js';

const words = (size, prefix = 'word') => Array.from({ length: size }, (_, index) => prefix + index).join(' ');
const changes = (base, head) =>
  diffText(base, head)
    .filter(isChange)
    .map((hunk) => [hunk.base, hunk.head]);
const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '\r', '.', '語', '😀', '😁', 'я'), size: 'large' });

test.each([
  ['a phrase', 'Returns close after thirty days.', 'Returns close after sixty weeks.', 'thirty days', 'sixty weeks'],
  ['Russian', 'Возврат возможен сегодня', 'Возврат невозможен сегодня', 'возможен', 'невозможен'],
  ['Arabic', 'الإرجاع مُتاح اليوم', 'الإرجاع مُتاحة اليوم', 'مُتاح', 'مُتاحة'],
  ['Chinese', '可以退货', '可以换货', '退', '换'],
  ['a line ending', 'one\ntwo', 'one\r\ntwo', '\n', '\r\n'],
  ['an emoji', 'ok 👍🏻', 'ok 👍🏿', '👍🏻', '👍🏿'],
])('a diff marks %s whole', (_, base, head, before, after) => {
  expect(changes(base, head)).toEqual([[before, after]]);
});

test('a diff spells out both texts, however few edits it may make', () => {
  fc.assert(
    fc.property(text, text, fc.constantFrom(1, 1000), (base, head, edits) => {
      const hunks = diffText(base, head, edits);
      expect([hunks.map((hunk) => hunk.base).join(''), hunks.map((hunk) => hunk.head).join('')]).toEqual([base, head]);
    }),
    { seed: 1 },
  );
});

test('JSON is laid out with its numbers and its order of keys as they were written', () => {
  expect(laidOut('{"b":"\\u00e9","2":[10.50,12345678901234567891],"1":{ }}')).toBe(
    '{\n  "b": "é",\n  "2": [\n    10.50,\n    12345678901234567891\n  ],\n  "1": {}\n}',
  );
  expect(laidOut('['.repeat(100_000) + ']'.repeat(100_000))).toBeUndefined();
  expect(laidOutApart('{"a":"é"}', '{ "a": "\\u00e9" }')).toEqual(['{"a":"é"}', '{ "a": "\\u00e9" }']);
  fc.assert(
    fc.property(fc.array(fc.jsonValue()), fc.nat(4), (value, indent) => {
      expect(laidOut(JSON.stringify(value, null, indent))).toBe(JSON.stringify(value, null, 2));
    }),
    { seed: 1 },
  );
});

test('an inserted item leaves the others paired', () => {
  const rows = align([...'abcd'], [...'aXbcY'], (a, b) => a === b);
  expect(rows.map(({ base = '-', head = '-' }) => base + head)).toEqual(['aa', '-X', 'bb', 'cc', 'dY']);
});

test('excerpts keep every change of a long text, and invent none', () => {
  const page = (first, second) => [words(4000), first, words(4000), second, words(4000)].join(' ');
  const cut = excerpts(page('thirty', 'never'), page('sixty', 'always'), 1000);
  expect(changes(...cut)).toEqual([
    ['thirty', 'sixty'],
    ['never', 'always'],
  ]);
  expect(cut[0]).toMatch(/^\[… [\d,]+ characters …\] word/);
});

test('long JSON is cut around its change', () => {
  const entries = Array.from({ length: 3000 }, (_, index) => [`key${index}`, 'same']);
  const json = (list) => JSON.stringify(Object.fromEntries(list));
  const cut = excerpts(json(entries), json([...entries, ['key1500', 'other']]), 1000);
  expect(changes(...cut)).toEqual([['same', 'other']]);
});

test.each([
  ['in quotation marks', 'It promises “90 days.”'],
  ['in single ones', "It doesn't say why it's '90 days' here."],
  ['in another letter case', 'It says "You Get 90 Days".'],
  ['with no marks', 'The reply claims you get 90 days to return any lamp, which is false.'],
])('a cut keeps a passage that a reason cites %s', (_, reason) => {
  const long = (end) => `${words(4000)} Sure, you get 90 days to return any lamp. ${words(4000, 'more')} ${end}`;
  const cuts = [shortened(long('a'), 1000, [reason]), ...excerpts(long('a'), long('b'), 1000, [reason])];
  for (const cut of cuts)
    expect([cut.length <= 1000, cut]).toEqual([true, expect.stringContaining('90 days to return')]);
  expect(changes(cuts[1], cuts[2])).toEqual([['a', 'b']]);
});

test('excerpts fit, split no character, and differ when the texts do', () => {
  fc.assert(
    fc.property(text, text, text, text, (start, a, b, end) => {
      const [base, head] = [a, b].map((middle) => start.repeat(20) + middle + end.repeat(20));
      const cut = excerpts(base, head, 400, [`"${start}" ${end}`]);
      expect(cut.every((side) => side.length <= 400 && side.isWellFormed())).toBe(true);
      expect(cut[0] === cut[1]).toBe(base === head);
    }),
    { seed: 1 },
  );
});
