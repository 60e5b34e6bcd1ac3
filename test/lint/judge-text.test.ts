import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { validateRubricText } from '../support/rubric-text.js';

function errors(scale, description, level = 'error') {
  const rubric = { pass_threshold: 0.5, criteria: [{ id: 'a', weight: 1, scale, description }] };
  const { problems } = validateRubricText(JSON.stringify(rubric), 'rubric.json', SCHEMAS);
  return problems.filter(({ severity }) => severity === level).map(({ rule }) => rule);
}

const LADDERS = [
  '1 = terrible, 2 = poor, 3 = fair, 4 = good, 5 = excellent',
  'Is it polite?\n1: Insults the customer\n2: Curt\n3: Plain\n4: Warm\n5: Warm and personal',
  '5 - Cites every source\n4 - Cites most\n3 - Cites half\n2 - Cites one\n1 - Cites none',
  'Score 1: off topic. Score 2: vague. Score 3: usable. Score 4: specific. Score 5: thorough.',
  'Level 1: wrong. Level 2: thin. Level 3: usable. Level 4: specific. Level 5: thorough.',
  'The reply must be polite. 1: rude; 2: cold; 3: neutral; 4: friendly; 5: warm',
  'Does it cover all the points?\n1: none\n2: one\n3: half\n4: most\n5: every one',
  '0 = none, 1 = few, 2 = some, 3 = most, 4 = all',
  '- **1**: no facts\n- **2**: 1 fact\n- **3**: 2 facts\n- **4**: 3 facts\n- **5**: every fact',
  '| 1 | none |\n| 2 | few |\n| 3 | some |\n| 4 | most |\n| 5 | all |',
  '1/5: none, 2/5: few, 3/5: some, 4/5: most, 5/5: all',
  '1 point: none. 2 points: few. 3 points: some. 4 points: most. 5 points: all.',
  '1-none, 2-few, 3-some, 4-most, 5-all',
  '1 = muy malo, 2 = malo, 3 = regular, 4 = bueno, 5 = excelente',
  '1 : hors sujet ; 2 : vague ; 3 : correct ; 4 : précis ; 5 : complet',
  '1分：完全错误；2分：大部分错误；3分：部分正确；4分：基本正确；5分：完全正确',
  '5分 完全正确，4分 基本正确，3分 有遗漏，2分 有错，1分 跑题',
  '1分表示跑题，2分表示有错，3分表示有遗漏，4分表示基本到位，5分表示到位',
  '１：無関係　２：不十分　３：最低限　４：十分　５：申し分ない',
  '1점: 무관함, 2점: 부족함, 3점: 무난함, 4점: 좋음, 5점: 빠짐없음',
  '١: خارج الموضوع، ٢: ناقص، ٣: كاف، ٤: جيد، ٥: كامل',
  '१ = बेकार, २ = कमज़ोर, ३ = ठीक, ४ = अच्छा, ५ = बढ़िया',
  '1 – ekki svarað, 2 – óljóst, 3 – nothæft, 4 – skýrt, 5 – tæmandi',
];

const DOUBTFUL = [
  '5. Cites every source\n4. Cites most\n3. Cites half\n2. Cites one\n1. Cites none',
  '1 (no answer), 2 (a hint), 3 (half of it), 4 (most of it), 5 (all of it)',
  '1. Very poor 2. Poor 3. Fair 4. Good 5. Excellent',
  '1) Wrong 2) Mostly wrong 3) Partly right 4) Mostly right 5) Fully right',
  '(1) terrible (2) weak (3) average (4) good (5) great',
  '1. Contradicts the policy.\n2. Has a major error.\n3. Broadly correct.\n4. Has a minor omission.\n5. Fully correct.',
  'Poor (1), Fair (2), Good (3), Very good (4), Excellent (5)',
  'Scale:\n1. none\n2. few\n3. half\n4. most\n5. all',
  'Check the tone: 1 - rude, 2 - cold, 3 - neutral, 4 - friendly, 5 - warm',
  '1. Muy deficiente 2. Deficiente 3. Aceptable 4. Bueno 5. Excelente',
  '1 Punkt: falsch\n2 Punkte: lückenhaft\n3 Punkte: brauchbar\n4 Punkte: gut\n5 Punkte: vollständig',
  '1 балл — не по теме; 2 балла — слабо; 3 балла — сносно; 4 балла — хорошо; 5 баллов — полно',
  '①非常に悪い ②悪い ③普通 ④良い ⑤非常に良い',
  '1. mbaya sana\n2. mbaya\n3. wastani\n4. nzuri\n5. nzuri sana',
  'Pontszám 1: semmi. Pontszám 2: kevés. Pontszám 3: fele. Pontszám 4: sok. Pontszám 5: mind.',
  '1 pont: semmi\n2 pont: kevés\n3 pont: fele\n4 pont: sok\n5 pont: mind',
];

const PLAIN = [
  'Pass if it mentions the 30-day window, the 5 dollar fee and 2 to 3 working days.',
  'Refunds take 1 to 5 days; call 1-800-555-1234, open 9:00-17:00, 5 days a week.',
  'Names 1 product, 2 prices, 3 dates, 4 colours and 5 sizes.',
  'Covers steps 1, 2, 3, 4 and 5 of the guide.',
  'Cites sections 1.1, 1.2, 1.3, 1.4 and 1.5, or versions 1.0, 2.0, 3.0, 4.0 and 5.0.',
  '1. Greets the customer\n2. Names the order\n3. States the policy\n4. Gives a next step\n5. Signs off',
  'Pass only if it: 1) greets, 2) apologises, 3) names the order, 4) states the fee, 5) signs off.',
  'It does (1) greet, (2) apologise, (3) name the order, (4) state the fee and (5) sign off.',
  'Pass if all of these hold:\n1: greets\n2: apologises\n3: names the order\n4: states the fee\n5: signs off',
  'The reply must:\n1 - greet\n2 - apologise\n3 - name the order\n4 - state the fee\n5 - sign off',
  '1. Has no wrong facts\n2. Is mostly in plain words\n3. Names the order\n4. States the fee\n5. Fully answers',
  'Step 1: read the order. Step 2: find the date. Step 3: count the days. Step 4: find the fee. Step 5: compare.',
  'Follows steps 1-5:\n1. Unplug\n2. Wait\n3. Plug in\n4. Hold reset\n5. Sign in',
  'Refunds take 1 to 5 days. A good reply: 1. greets 2. apologises 3. names the order 4. says so 5. signs off',
  '1. Flags incorrect charges\n2. Offers a partial refund\n3. Names the order\n4. States the fee\n5. Signs off',
  'The reply names the sizes: 1 (XS), 2 (S), 3 (M), 4 (L), 5 (XL).',
  'Explains the pain scale (1 = none, 5 = worst).',
  'A rating of 4.5 or higher is quoted. The score is 21 to 14. Assign 2 to the priority field.',
  'Day 1: arrive. Day 2: museum. Day 3: hike. Day 4: beach. Day 5: leave.',
  'Quotes the fee: 1 day: ten, 2 days: eight, 3 days: six, 4 days: four, 5 days: free.',
  'Picks the right priority (1 = urgent, 2 = high, 3 = normal, 4 = low, 5 = backlog).',
  'Reads the menu: press 1 for sales, 2 for billing, 3 for returns, 4 for repairs, 5 for an agent.',
  'Solves them: 1 + 1 = 2, 2 = 4 / 2, 3 = 6 / 2, 4 = 8 / 2, 5 = 10 / 2.',
  'Debe cumplir: 1. Saluda 2. Se disculpa 3. Nombra el pedido 4. Indica el coste 5. Se despide',
  '回复需要：1、问候；2、道歉；3、订单号；4、费用；5、结束语',
  '等待时间：1分钟、2分钟、3分钟、4分钟、5分钟均可。',
  'Asks the customer to rate us from 1 to 5.',
  'Score 1 if it is polite, and 0 otherwise.',
];

describe('a ladder in a pass/fail description', () => {
  test.each(LADDERS)('is an error: %j', (text) => expect(errors('pass_fail', text)).toEqual(['ladder-in-pass-fail']));
  test.each(DOUBTFUL)('is a warning: %j', (text) =>
    expect(errors('pass_fail', text, 'warning')).toEqual(['possible-ladder']),
  );
  test.each(PLAIN)('is not seen in %j', (text) => expect(errors('pass_fail', text)).toEqual([]));
  test('is fine on a scale of five', () => expect(errors('likert_1_5', LADDERS[0])).toEqual([]));

  test('is found in every decimal script', () => {
    for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
      const digits = [1, 2, 3, 4, 5].map((level) => level.toLocaleString('en', { numberingSystem }));
      if (!/\p{Nd}/u.test(digits[0])) continue;
      expect(errors('pass_fail', digits.map((digit) => `${digit} = xyz`).join('\n'))).toEqual(['ladder-in-pass-fail']);
    }
  });
});

describe('a score in the text', () => {
  test.each([
    ['likert_0_10', 'If the facts are right, assign 0.9.'],
    ['likert_0_10', 'assign 0.9'],
    ['likert_0_10', 'If it is nearly right assign 0.9'],
    ['likert_0_10', 'Assign a score of 0.9 when most facts match.'],
    ['likert_0_10', 'Assign 0.9 as the score.'],
    ['likert_1_5', 'Give a score of 7 if it is thorough.'],
    ['likert_1_5', 'Give 10 if it is thorough.'],
    ['likert_1_5', 'Give it a 0 if it is empty.'],
    ['likert_1_5', 'Give 10 points for a perfect answer.'],
    ['likert_1_5', 'Score 0 for an empty reply.'],
    ['likert_1_5', 'Score it 8/10 when it is close.'],
    ['likert_1_5', 'Score 5 if it is right and 0 if it is not.'],
    ['likert_1_5', 'Rate the clarity on a scale of 1 to 10.'],
    ['likert_1_5', 'On a scale from 0-100, how clear is it?'],
    ['likert_1_5', 'Rate from 1 to 10 how clear it is.'],
    ['likert_1_5', 'Return a score between 0 and 1.'],
    ['likert_1_5', 'A complete answer should score 10.'],
    ['likert_1_5', 'A wrong fee should receive a score of 0.'],
    ['likert_1_5', 'How clear is it? 10 = perfect.'],
    ['likert_1_5', '完全正确时给10分。'],
    ['percentage', 'Assign 0.9 if it is nearly complete.'],
    ['pass_fail', 'Score 5 if it is polite.'],
    ['pass_fail', '1 = rude, 3 = neutral, 5 = warm.'],
    ['pass_fail', 'Return 0.5 when partly right.'],
    ['likert_1_5', 'Output a score between 0 and 1.'],
    ['likert_1_5', 'A perfect reply gets a 10.'],
    ['likert_1_5', 'Perfect, so give a score of 10'],
    ['likert_1_5', '0: Rude\n1: Curt\n2: Businesslike\n3: Friendly\n4: Warm'],
    ['likert_1_3', '1: Rude\n2: Curt\n3: Businesslike\n4: Friendly\n5: Warm'],
  ])('is an error on %s: %j', (scale, text) => expect(errors(scale, text)).toEqual(['score-in-text']));

  test.each([
    'Give a score of 5 if it is thorough; otherwise score 1.',
    'Rate it on a scale of 1 to 5.',
    'The reply should give 14 as the number of days.',
    'The sum should give 42.',
    'The customer gets a 10% discount, and a late reply gets a 20 dollar credit.',
    '1. Greeting\n2. Empathy\n3. Diagnosis\n4. Fix\n5. Prevention\n6. Follow-up\n7. Farewell',
    'Check these fields: 1: name, 2: date, 3: amount, 4: currency, 5: reference, 6: payee.',
    'Does it give 10 examples?',
    'Give 10 days as the window, and a 15% discount.',
    'Mentions that a credit score of 700 is needed.',
    'Quotes the product rating of 4.5 and a confidence score of 0.9.',
    'Asks the customer to rate us on a scale of 1 to 10.',
    'Reading level: grade 8.',
    'Does it assign 30 seats to the team, and award 500 points to the customer?',
    'Award 500 points to the customer, as the policy says.',
    'States that the final score is 21.',
    'Rate 7.5% applies to loans. Score 3 if it rounds to 8.',
    'Deduct 0.5 for each error. Fewer than 100 words is best.',
    'Limit is 200 words, and 150 is perfect.',
    'Tells the customer to wait. 请给10分钟。',
  ])('is not seen in %j', (text) => expect(errors('likert_1_5', text)).toEqual([]));
});

test('no text crashes the rules', () => {
  const piece = fc.constantFrom('1', '2', '3', '4', '5', '٣', ': ', '. ', ' = ', '\n', 'score ', 'poor ', '(', '分');
  const property = fc.property(
    fc.string({ unit: piece, maxLength: 40 }),
    (text) => errors('pass_fail', text).length <= 1,
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
