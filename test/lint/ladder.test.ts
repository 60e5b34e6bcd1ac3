import { expect, test } from 'vitest';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { validateRubricText } from '../support/rubric-text.js';

function rules(description) {
  const rubric = { pass_threshold: 0.5, criteria: [{ id: 'a', weight: 1, scale: 'pass_fail', description }] };
  return validateRubricText(JSON.stringify(rubric), 'rubric.json', SCHEMAS).problems.map(({ rule }) => rule);
}

const WORDINGS = [
  'Is the tone right?|Rude or hostile|Curt|Businesslike|Friendly|Warm and empathetic',
  'Does it cite sources?|Cites 0 of them|Cites 1 (or 2)|About half are cited|Most are cited|Every claim is cited',
  'Onko sävy sopiva?|Töykeä|Viileä|Asiallinen|Ystävällinen|Lämmin',
  '回答は丁寧か。|失礼である|そっけない|事務的である|丁寧である|温かく共感的である',
].map((wording) => wording.split('|'));

const written = (layout, levels = [1, 2, 3, 4, 5]) =>
  WORDINGS.map(
    ([question, ...rungs]) =>
      question + rungs.map((rung, at) => layout.replace('N', levels[at]).replace('X', rung)).join(''),
  );

test.each([
  '\nN = X',
  ' N=X,',
  '\nN: X',
  '\nN - X',
  ' N → X;',
  ' Score N: X.',
  '\n- **Score N** - X',
  '\nN points: X',
  '\nN/5: X',
  'N 分：X；',
  ' N点 X',
  ' N점: X',
])('the layout %j is a ladder in any language', (layout) => {
  for (const text of written(layout)) expect(rules(text), text).toEqual(['ladder-in-pass-fail']);
});

test.each([
  '5 4 3 2 1',
  '0.00 0.25 0.50 0.75 1.00',
  '0 25 50 75 100',
  '20% 40% 60% 80% 100%',
  '1-2 3-4 5-6 7-8 9-10',
  '81-100 61-80 41-60 21-40 0-20',
])('no list is numbered %s', (levels) => {
  for (const text of ['\nN: X', '\nN = X', '\nN - X'].flatMap((layout) => written(layout, levels.split(' '))))
    expect(rules(text), text).toEqual(['ladder-in-pass-fail']);
});

test.each(['\nN. X', '\nN) X', ' [N] X', ' X (N),', '\nMức N: X', ' Step N: X.', '\nN Punkte: X'])(
  'the layout %j may be a list, so it only warns',
  (layout) => {
    for (const text of written(layout)) expect(rules(text), text).toEqual(['possible-ladder']);
  },
);

test.each([
  'Offers the 10, 20, 30, 40 and 50 euro vouchers.',
  'Says that 2 seats cost ten, 4 seats cost nine, 6 seats cost eight, 8 seats cost seven and 10 seats cost six.',
  '1. Greets\n2. Apologises\n3. Signs off',
  'Uses 1 = Monday, 2 = Tuesday, 3 = Wednesday.',
  '1 = pass, 0 = fail',
])('%j is no ladder', (text) => expect(rules(text)).toEqual([]));
