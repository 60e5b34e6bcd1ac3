import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align } from '../../src/report/diff/align.js';
import { excerpts } from '../../src/report/diff/excerpts.js';
import { laidOut, sameText } from '../../src/report/diff/structure.js';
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

test('JSON is compared by structure, unless parsing would round a number', () => {
  expect(sameText('{"a":1,"b":"\\u00e9"}', '{ "b": "é", "a": 1 }')).toBe(true);
  expect(sameText('[1,2]', '[2,1]')).toBe(false);
  expect(sameText('{"id":12345678901234567890}', '{"id":12345678901234567891}')).toBe(false);
  expect(laidOut('{"b":"\\u00e9","a":1}')).toBe('{\n  "a": 1,\n  "b": "é"\n}');
  expect(laidOut('['.repeat(100_000) + ']'.repeat(100_000))).toBeUndefined();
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

test('long JSON is cut around its change, whatever the order of its keys', () => {
  const entries = Array.from({ length: 3000 }, (_, index) => [`key${index}`, 'same']);
  const json = (list) => JSON.stringify(Object.fromEntries(list));
  const cut = excerpts(json(entries), json([...entries.toReversed(), ['key1500', 'other']]), 1000);
  expect(changes(...cut)).toEqual([['same', 'other']]);
});

test('excerpts fit, split no character, and differ when the texts do', () => {
  fc.assert(
    fc.property(text, text, text, text, (start, a, b, end) => {
      const [base, head] = [a, b].map((middle) => start.repeat(20) + middle + end.repeat(20));
      const cut = excerpts(base, head, 400);
      expect(cut.every((side) => side.length <= 400 && side.isWellFormed())).toBe(true);
      expect(cut[0] === cut[1]).toBe(base === head);
    }),
    { seed: 1 },
  );
});
