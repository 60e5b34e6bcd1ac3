import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { BadSetting } from '../../core/bad-setting.js';
import { messageOf } from '../../core/errors.js';
import { differences, parseJson } from '../../core/json.js';
import { asText, count, list } from '../../core/text.js';
import { listOf } from '../../core/values.js';
import { type AnswerView, parseUnrounded } from '../answer-view.js';
import {
  amount,
  boundsInOrder,
  type Definition,
  defineCheck,
  ignore_case,
  name,
  OR_EXPECTED,
  path,
  text,
  texts,
  Unreadable,
} from '../definition.js';
import { Focus } from '../focus.js';
import { addedOr, higher, ifBothSet, lower, turnedOff } from '../strictness.js';
import { countWords } from '../unicode.js';

/** The exact edit distance takes a step for each pair of characters. Past this many, lengths alone may settle it. */
const MOST_EDIT_STEPS = 1e6;

const comparing = {
  ignore_case,
  normalize: z.boolean().optional().describe('With false, "é" as one character differs from "é" as two.'),
  path,
};

function folding(check: { ignore_case?: boolean; normalize?: boolean }): (written: string) => string {
  const composed = (written: string): string => (check.normalize === false ? written : written.normalize());
  return check.ignore_case ? (written) => composed(written).toLowerCase() : composed;
}

function wantedText(value: unknown, focus: Focus): (answer: AnswerView) => string {
  return ({ testCase }) => asText(value ?? focus.expected(testCase));
}

function valueAsSubject(check: { value?: unknown; path?: string }): string[] {
  return check.value === undefined || check.path ? [] : [asText(check.value)];
}

const equals = defineCheck('equals', {
  description: 'The output is exactly this text or JSON value.',
  keys: {
    value: z.unknown().optional().describe(OR_EXPECTED),
    trim: z.boolean().optional().describe('Ignore white space at both ends.'),
    ...comparing,
  },
  subject: valueAsSubject,
  asStrict: { trim: turnedOff, ignore_case: turnedOff },
  test(check) {
    const focus = new Focus(check.path);
    const likeness = { ignoreCase: check.ignore_case };
    const compose = folding({ normalize: check.normalize });
    const tidy = (written: string): string => compose(check.trim ? written.trim() : written);
    const wanted = ({ testCase }: AnswerView): unknown =>
      check.value === undefined ? focus.expected(testCase) : check.value;
    return {
      lacks: focus.needsExpected(check.value),
      found: (answer) => `${focus.name} equals ${answer.show(wanted(answer))}`,
      mismatch(answer) {
        let [expected, got] = [wanted(answer), focus.value(answer)];
        if (got instanceof Unreadable) return got;
        if (typeof expected === 'string' && typeof got === 'string') [expected, got] = [tidy(expected), tidy(got)];
        else if (typeof got === 'string' && !check.path) got = answer.json === undefined ? got : answer.unrounded;
        // A spreadsheet can only hold the expected value as text.
        else if (check.value === undefined && expected === answer.testCase.expected)
          expected = parseUnrounded(expected) ?? expected;
        return answer.explain(differences(expected, got, likeness, check.path));
      },
    };
  },
});

const includesOneOf = (whole: string, parts: unknown): boolean =>
  [parts].flat().some((part) => whole.includes(String(part)));

const contains = defineCheck('contains', {
  description: 'The output contains some text.',
  keys: {
    value: texts.optional().describe(`Text that must appear, or a list that must all appear. ${OR_EXPECTED}`),
    all: texts.optional().describe('Every one of these must appear.'),
    any: texts.optional().describe('At least one of these must appear.'),
    ...comparing,
  },
  subject: (check) => [check.value, check.all, check.any].flatMap(listOf),
  normalise: ({ value, all, ...rest }) =>
    (value ?? all ?? rest.any) === undefined ? rest : { ...rest, all: [value, all].flatMap(listOf) },
  asStrict: {
    all: ifBothSet((now, before) =>
      [before].flat().every((old) => [now].flat().some((part) => includesOneOf(String(part), old))),
    ),
    any: addedOr((now, before) => [now].flat().every((part) => includesOneOf(String(part), before))),
    ignore_case: turnedOff,
  },
  test(check) {
    const focus = new Focus(check.path, true);
    const fold = folding(check);
    const given = check.value ?? check.all ?? check.any;
    const [all, any] = [[check.value, check.all].flatMap(listOf), listOf(check.any)];
    const required = ({ testCase }: AnswerView): string[] =>
      given === undefined ? [focus.expected(testCase)].flat().map(asText) : all;
    const quoted = (parts: string[], answer: AnswerView): string => list(parts.map((part) => answer.quote(part)));
    return {
      lacks: focus.needsExpected(given),
      found(answer) {
        const folded = fold(asText(focus.value(answer)));
        const present = [...required(answer), ...any].filter((part) => folded.includes(fold(part)));
        return `${focus.name} contains ${quoted(present, answer)}`;
      },
      mismatch: focus.onText((written, answer) => {
        const folded = fold(written);
        const missing = required(answer).filter((part) => !folded.includes(fold(part)));
        if (missing.length > 0) return `${focus.name} lacks ${quoted(missing, answer)}`;
        if (any.length === 0 || any.some((part) => folded.includes(fold(part)))) return undefined;
        return `${focus.name} contains none of ${quoted(any, answer)}`;
      }),
    };
  },
});

function edge(verb: 'start' | 'end'): Definition {
  return defineCheck(`${verb}s_with`, {
    description: `The output ${verb}s with some text.`,
    keys: { value: text.optional().describe(OR_EXPECTED), ...comparing },
    subject: valueAsSubject,
    asStrict: {
      value: ifBothSet((now, before) => String(now)[`${verb}sWith`](String(before))),
      ignore_case: turnedOff,
    },
    test(check) {
      const focus = new Focus(check.path);
      const fold = folding(check);
      const wanted = wantedText(check.value, focus);
      return {
        lacks: focus.needsExpected(check.value),
        found: (answer) => `${focus.name} ${verb}s with ${answer.quote(wanted(answer))}`,
        mismatch: focus.onText((written, answer) =>
          fold(written)[`${verb}sWith`](fold(wanted(answer)))
            ? undefined
            : `${focus.name} does not ${verb} with ${answer.quote(wanted(answer))}`,
        ),
      };
    },
  });
}

function expressionOf(pattern: string, flags: string): RegExp {
  // Python and Go write flags at the start of the pattern. With `g`, a match would depend on the one before.
  const [inline = '', inlineFlags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  // Without `u`, \p{L} quietly means the text "p{L}".
  const unicode = /\\p\{/i.test(pattern) && !flags.includes('v') ? 'u' : '';
  const all = new Set(`${flags}${inlineFlags}${unicode}`.replaceAll('g', ''));
  try {
    return new RegExp(pattern.slice(inline.length), [...all].join(''));
  } catch (error) {
    const message = messageOf(error).replace(/^I/, 'i');
    const fix = "Use JavaScript's syntax, and put a backslash before any of ( ) [ ] { } * + ? meant literally.";
    throw new BadSetting('invalid-regex', message, fix, ['pattern']);
  }
}

const regex = defineCheck('regex', {
  description: 'The output matches a JavaScript regular expression.',
  keys: {
    pattern: name.describe('The expression, without slashes around it.'),
    flags: z
      .string()
      .regex(/^[gimsuv]*$/, 'expected flags from i, m, s, u and v')
      .optional()
      .describe('Any of i, m, s, u and v.'),
    ignore_case,
    path,
  },
  subject: ({ pattern }) => [pattern],
  // Where a pattern says what must not match, minding case can let more through.
  normalise: (check) =>
    check.ignore_case && /\[\^|\(\?<?!|\\[WBP]/.test(check.pattern) ? { ...check, negates: true } : check,
  asStrict: { ignore_case: turnedOff },
  test(check) {
    const focus = new Focus(check.path, true);
    const expression = expressionOf(check.pattern, `${check.flags ?? ''}${check.ignore_case ? 'i' : ''}`);
    return {
      // The match is not quoted: it could be a piece of something that a policy masks only when whole.
      found: () => `${focus.name} matches ${expression}`,
      mismatch: focus.onText((written) =>
        expression.test(written) ? undefined : `${focus.name} does not match ${expression}`,
      ),
    };
  },
});

const UNITS = ['characters', 'words', 'whitespace_words', 'lines', 'items'] as const;

function lengthOf(value: unknown, unit?: (typeof UNITS)[number]): [number, string] | undefined {
  if (unit === 'items' || (!unit && Array.isArray(value))) {
    const items = parseJson(value);
    return Array.isArray(items) ? [items.length, 'item'] : undefined;
  }
  const written = asText(value);
  if (unit === 'words') return [countWords(written), 'word'];
  if (unit === 'whitespace_words') return [written.match(/\S+/g)?.length ?? 0, 'word'];
  if (unit === 'lines') return [written ? written.replace(/\n$/, '').split('\n').length : 0, 'line'];
  return [written.replace(/[\ud800-\udbff][\udc00-\udfff]/g, '_').length, 'character'];
}

const length = defineCheck('length', {
  description: 'The length of the output is within bounds.',
  keys: {
    min: amount.optional().describe('The least allowed.'),
    max: amount.optional().describe('The most allowed.'),
    unit: z.enum(UNITS).optional().describe('By default characters, or items where `path` leads to a list.'),
    path,
  },
  refine: (schema) =>
    boundsInOrder(schema.refine(({ min, max }) => (min ?? max) !== undefined, 'it needs "min" or "max"')),
  subject: ({ unit }) => listOf(unit),
  normalise: (check) => (check.path ? check : { unit: 'characters' as const, ...check }),
  asStrict: { min: higher(0), max: lower() },
  test({ min = 0, max = Number.POSITIVE_INFINITY, ...check }) {
    const focus = new Focus(check.path);
    const unit = check.unit ?? (check.path ? undefined : 'characters');
    return {
      found: (answer) => `${focus.name} has ${count(...(lengthOf(focus.value(answer), unit) ?? [0, 'item']))}`,
      mismatch(answer) {
        const value = focus.value(answer);
        if (value instanceof Unreadable) return value;
        const size = lengthOf(value, unit);
        if (!size) return new Unreadable(`${focus.name} is not a list`);
        if (size[0] < min) return `${focus.name} has ${count(...size)}, under the minimum of ${min}`;
        return size[0] > max ? `${focus.name} has ${count(...size)}, over the limit of ${max}` : undefined;
      },
    };
  },
});

const editDistance = defineCheck('edit_distance', {
  description: 'The output is within a few edits (Levenshtein distance) of some text.',
  keys: {
    value: text.optional().describe(OR_EXPECTED),
    max: amount.describe('The most characters to insert, delete or replace.'),
    ...comparing,
  },
  subject: valueAsSubject,
  asStrict: { max: lower(), ignore_case: turnedOff },
  test(check) {
    const focus = new Focus(check.path);
    const fold = folding(check);
    const wanted = wantedText(check.value, focus);
    return {
      lacks: focus.needsExpected(check.value),
      found: (answer) => `${focus.name} is within ${count(check.max, 'edit')} of ${answer.quote(wanted(answer))}`,
      mismatch: focus.onText((written, answer) => {
        const [got, expected] = [fold(written), fold(wanted(answer))];
        const gap = Math.abs(got.length - expected.length);
        const settled = gap > check.max && got.length * expected.length > MOST_EDIT_STEPS;
        const edits = settled ? gap : distance(got, expected);
        if (edits <= check.max) return undefined;
        const far = `${settled ? 'at least ' : ''}${count(edits, 'edit')}`;
        return `${focus.name} is ${far} from ${answer.quote(wanted(answer))}, over the limit of ${check.max}`;
      }),
    };
  },
});

export const TEXT_CHECKS = [equals, contains, edge('start'), edge('end'), regex, length, editDistance];
