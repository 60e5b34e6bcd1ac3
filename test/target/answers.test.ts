import { expect, test } from 'vitest';
import { hasPython } from '../process/support.js';
import { scratch, write } from '../support/repo.js';
import { open, suiteWith } from './support.js';

const refused = (words) => ({ failure: 'error', message: expect.stringContaining(words) });

async function expectAnswers(file, code, rows) {
  const cases = rows.map((_, index) => ({ id: String(index), input: String(index) }));
  const files = { 'a.eval.yml': suiteWith({ function: file }, cases), [file]: code(rows.map(([value]) => value)) };
  expect(await (await open(write(scratch(), files))).run()).toMatchObject(rows.map(([, answer]) => answer));
}

test('a JavaScript value is plain data, or an error that names its type', () =>
  expectAnswers(
    'app.mjs',
    (values) => `export default ({ id }) => [${values.map((each) => `() => (${each})`)}][id]()`,
    [
      ['{ output: Promise.resolve(1) }', refused('a Promise that was not awaited in "output"')],
      ['[new Map()]', refused('type Map')],
      ['new Error("no")', refused('type Error')],
      ['new (class Result { text = "ok" })()', refused('type Result')],
      ['Buffer.from("ok")', refused('type Buffer')],
      ['{ total: NaN }', refused('NaN in "total"')],
      ['((loop) => (loop.self = loop))({})', refused('circular')],
      ['new (class { toJSON = () => ({ day: new Date(0) }) })()', { output: { day: '1970-01-01T00:00:00.000Z' } }],
      ['{ error: new Error("no") }', { failure: 'crashed', message: expect.stringContaining('Error: no') }],
      ['{ output: "ok", toolCalls: [] }', refused('"toolCalls"; did you mean "tool_calls"?')],
      ['{ output: "ok", sources: [], message: "sent" }', { output: 'ok' }],
      ['{ messages: [{ role: "assistant", content: "ok" }], metadata: { a: 1 } }', { metadata: { a: 1 } }],
      [
        '(function* () { yield { type: "reasoning", text: "Hmm" }; yield "ok"; yield { tool_calls: [] } })()',
        { output: 'ok', tool_calls: [] },
      ],
      ['(function* () { yield { type: "step", text: "1" } })()', { message: expect.stringContaining('text alone') }],
      ['new Response(\'data: {"token":"ok"}\\n\\n\')', { output: 'ok' }],
    ],
  ));

const PYTHON = `from dataclasses import dataclass
from decimal import Decimal
@dataclass
class Price:
    amount: Decimal
@dataclass
class Run:
    _state: int
class Own:
    def to_dict(self): return {'own': True}
`;

test.skipIf(!hasPython)('so is a Python value', () =>
  expectAnswers('app.py', (values) => `${PYTHON}def answer(case): return [${values}][int(case['id'])]`, [
    ['Price(Decimal("1.50"))', { output: { amount: 1.5 } }],
    ['Own()', { output: { own: true } }],
    ['Run(1)', refused('type Run')],
    ['{"output": {1}}', refused('type set')],
    ['ValueError("no")', refused('type ValueError')],
    ['iter([{"type": "tool_result", "content": "rows"}, {"type": "token", "content": "ok"}])', { output: 'ok' }],
  ]),
);
