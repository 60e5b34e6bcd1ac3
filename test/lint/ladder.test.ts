import { expect, test } from 'vitest';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { validateRubricText } from '../../src/load/lint/rubric-text.js';

function rules(description) {
  const rubric = { pass_threshold: 0.5, criteria: [{ id: 'a', weight: 1, scale: 'pass_fail', description }] };
  return validateRubricText(JSON.stringify(rubric), 'rubric.json', SCHEMAS).problems.map(({ rule }) => rule);
}

const WORDINGS = [
  'Is the tone right?|Rude or hostile|Curt|Businesslike|Friendly|Warm and empathetic',
  'Does it cite sources?|No sources are cited|Few claims are cited|About half are cited|Most are cited|Every claim is cited',
  'Onko sävy sopiva?|Töykeä|Viileä|Asiallinen|Ystävällinen|Lämmin',
  'Ist die Antwort höflich?|Beleidigend|Schroff|Sachlich|Freundlich|Herzlich',
  'A resposta é útil?|Inútil|Pouco útil|Razoável|Útil|Resolve o problema',
  '回答は丁寧か。|失礼である|そっけない|事務的である|丁寧である|温かく共感的である',
  '回答是否有帮助？|毫无帮助|帮助很少|有些帮助|比较有帮助|解决了问题',
];

test.each([
  '\nN: X',
  '\nN. X',
  '\nN) X',
  ' (N) X',
  ' [N] X',
  '\nN X',
  ' X (N),',
  '\nX = N',
  '\nN.0: X',
  ' N means X,',
  ' N if X,',
  ' NはX、',
  '\nMức N: X',
])('the layout %j is a ladder in any language', (layout) => {
  for (const [question, ...rungs] of WORDINGS.map((wording) => wording.split('|'))) {
    const text = question + rungs.map((rung, index) => layout.replace('N', index + 1).replace('X', rung)).join('');
    expect(rules(text), text).toEqual(['ladder-in-pass-fail']);
  }
});

test.each([
  '0.00 0.25 0.50 0.75 1.00',
  '0 0,25 0,5 0,75 1',
  '0 25 50 75 100',
  '20% 40% 60% 80% 100%',
  '2 4 6 8 10',
  '-2 -1 0 +1 +2',
  '1-2 3-4 5-6 7-8 9-10',
  '81-100 61-80 41-60 21-40 0-20',
  '★ ★★ ★★★ ★★★★ ★★★★★',
])('the levels %s are a ladder', (levels) => {
  const rungs = WORDINGS[2].split('|').slice(1);
  for (const sign of [':', ' =', ' -']) {
    const text = levels.split(' ').map((level, index) => `${level}${sign} ${rungs[index]}`);
    expect(rules(text.join('\n'))).toEqual(['ladder-in-pass-fail']);
  }
});

test.each([
  'Use the following:\n1. The answer is unrelated\n2. It has major errors\n3. It is partly right\n4. It has minor slips\n5. It is fully right',
  'The reply must be polite.\n1. Hostile\n2. Cold\n3. Neutral\n4. Friendly\n5. Warm',
  'Is it complete? 1: empty, 2: sketchy, 3: adequate, 4: thorough, 5: exhaustive',
  'Arvioi sävy:\n1. Töykeä\n2. Viileä\n3. Asiallinen\n4. Ystävällinen\n5. Lämmin',
  'Clarté :\n1) Incompréhensible\n2) Confus\n3) Moyen\n4) Clair\n5) Parfaitement clair',
  'Faithfulness.\n1. Contradicts the source\n2. Adds several claims\n3. Adds some claims\n4. Adds one claim\n5. Fully supported',
  'The reply should be kind: 1 - cold, 2 - distant, 3 - polite, 4 - caring, 5 - deeply caring',
  'Use 5 for a spotless answer, 4 for small slips, 3 for gaps, 2 for big gaps, 1 for nonsense.',
  'Claridad:\n1. Incomprensible\n2. Confusa\n3. Aceptable\n4. Clara\n5. Muy clara',
  'One: rude. Two: curt. Three: plain. Four: friendly. Five: kind.',
  'Give 1 if it is off topic, 2 if it is vague, 3 if it is usable, 4 if it is specific, 5 if it is thorough.',
])('%j is a ladder', (text) => expect(rules(text)).toEqual(['ladder-in-pass-fail']));

test.each([
  'Is the reply complete? 1: name, 2: date, 3: amount, 4: currency, 5: reference.',
  'Vastauksessa on oltava:\n1: nimi\n2: päivä\n3: summa\n4: valuutta\n5: viite',
  'Fail on any of these:\n1. Wrong price\n2. Partially quoted policy\n3. Missing date\n4. Rude tone\n5. Claims to be perfect',
  'Does the reply follow the procedure?\n1. Greet the customer\n2. Confirm the order\n3. State the window\n4. Offer help\n5. Sign off',
  'Checklist:\n1 - greeting\n2 - order number\n3 - refund window\n4 - next step\n5 - sign-off',
  '1. Is it polite?\n2. Is it short?\n3. Is it true?\n4. Is it in English?\n5. Is it signed?',
  '1. No profanity\n2. No personal data\n3. No promises\n4. No rival brands\n5. No legal advice',
  'Die Antwort muss enthalten:\n1. Begrüßung\n2. Bestellnummer\n3. Frist\n4. Hilfe\n5. Gruß',
  '1. Saluda al cliente\n2. Confirma el pedido\n3. Indica el plazo\n4. Ofrece una solución\n5. Se despide',
  '次をすべて満たすこと：\n1. 挨拶\n2. 注文番号\n3. 返金期限\n4. 次の手順\n5. 結び',
  'Ответ должен содержать: 1) имя, 2) дату, 3) сумму, 4) валюту, 5) номер.',
  'Must have: 1. a 2. b 3. c 4. d 5. e 6. f 7. g 8. h 9. i 10. j',
  'Offers the 10, 20, 30, 40 and 50 euro vouchers.',
  'Says that 2 seats cost ten, 4 seats cost nine, 6 seats cost eight, 8 seats cost seven and 10 seats cost six.',
  'Quotes the delays: 20 minutes: snack, 40 minutes: meal, 60 minutes: voucher, 80 minutes: taxi, 100 minutes: hotel.',
  '1. Preheat the oven\n2. Mix flour and sugar\n3. Add the eggs\n4. Pour into a tin\n5. Bake',
  'States the discounts: 2 items: 5% off, 4 items: 10% off, 6 items: 15% off, 8 items: 20% off, 10 items: 25% off.',
  '1. The tone is formal. 2. The text is short. 3. The product is named. 4. The sum is right. 5. It is signed.',
  '1 = pass, 0 = fail',
])('%j is no ladder', (text) => expect(rules(text)).toEqual([]));

test.each([
  'The sandwich:\n1. Bread\n2. Butter\n3. Cheese\n4. Ham\n5. Pickle',
  'Hatua 1: salamu. Hatua 2: agizo. Hatua 3: ada. Hatua 4: msaada. Hatua 5: kwaheri.',
])('%j may be either, so it only warns', (text) => expect(rules(text)).toEqual(['possible-ladder']));
