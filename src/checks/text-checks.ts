import { distance } from 'fastest-levenshtein';
import { BadSetting } from '../core/bad-setting.js';
import { messageOf } from '../core/errors.js';
import { differences, parseJson } from '../core/json.js';
import { asText, count, list } from '../core/text.js';
import { listOf } from '../core/values.js';
import type { CheckOf } from './check-schema.js';
import type { Subject } from './subject.js';
import { type Fault, Focus, type Test, Unreadable } from './test.js';

function folding({ ignore_case }: { ignore_case?: boolean }): (text: string) => string {
  // "é" can be one character or two, and nobody can see which.
  return ignore_case ? (text) => text.normalize().toLowerCase() : (text) => text.normalize();
}

function onText(focus: Focus, fault: (text: string, subject: Subject) => Fault): Test['fault'] {
  return (subject) => {
    const value = focus.value(subject);
    return value instanceof Unreadable ? value : fault(asText(value), subject);
  };
}

export function equals(check: CheckOf<'equals'>): Test {
  const focus = new Focus(check.path);
  const likeness = { ignoreCase: check.ignore_case };
  const tidy = (text: string): string => (check.trim ? text.trim() : text).normalize();
  const wanted = ({ testCase }: Subject): unknown =>
    check.value === undefined ? focus.expected(testCase) : check.value;
  return {
    lacks: focus.needsExpected(check.value),
    met: (subject) => `${focus.name} equals ${subject.show(wanted(subject))}`,
    fault(subject) {
      let [expected, got] = [wanted(subject), focus.value(subject)];
      if (got instanceof Unreadable) return got;
      if (typeof expected === 'string' && typeof got === 'string') [expected, got] = [tidy(expected), tidy(got)];
      else if (typeof got === 'string' && !check.path) got = subject.json === undefined ? got : subject.json;
      // A spreadsheet can only hold the expected value as text.
      else if (check.value === undefined && expected === subject.testCase.expected)
        expected = parseJson(expected) ?? expected;
      return subject.explain(differences(expected, got, likeness, check.path));
    },
  };
}

export function contains(check: CheckOf<'contains'>): Test {
  const focus = new Focus(check.path);
  const fold = folding(check);
  const given = check.value ?? check.all ?? check.any;
  const [all, any] = [[...listOf(check.value), ...listOf(check.all)], listOf(check.any)];
  const required = ({ testCase }: Subject): string[] =>
    given === undefined ? [focus.expected(testCase)].flat().map(asText) : all;
  const quoted = (parts: string[], subject: Subject): string[] => parts.map((part) => subject.quote(part));
  return {
    lacks: focus.needsExpected(given),
    met(subject) {
      const text = fold(asText(focus.value(subject)));
      const found = [...required(subject), ...any].filter((part) => text.includes(fold(part)));
      return `${focus.name} contains ${list(quoted(found, subject))}`;
    },
    fault: onText(focus, (written, subject) => {
      const text = fold(written);
      const missing = required(subject).filter((part) => !text.includes(fold(part)));
      if (missing.length > 0) return `${focus.name} lacks ${list(quoted(missing, subject))}`;
      if (any.length === 0 || any.some((part) => text.includes(fold(part)))) return undefined;
      return `${focus.name} contains none of ${list(quoted(any, subject))}`;
    }),
  };
}

export function edge(check: CheckOf<'starts_with' | 'ends_with'>): Test {
  const focus = new Focus(check.path);
  const fold = folding(check);
  const verb = check.type === 'starts_with' ? 'start' : 'end';
  const wanted = ({ testCase }: Subject): string => asText(check.value ?? focus.expected(testCase));
  return {
    lacks: focus.needsExpected(check.value),
    met: (subject) => `${focus.name} ${verb}s with ${subject.quote(wanted(subject))}`,
    fault: onText(focus, (text, subject) =>
      fold(text)[`${verb}sWith`](fold(wanted(subject)))
        ? undefined
        : `${focus.name} does not ${verb} with ${subject.quote(wanted(subject))}`,
    ),
  };
}

function expressionOf({ pattern, flags = '', ignore_case }: CheckOf<'regex'>): RegExp {
  // Python and Go write flags at the start of the pattern. With `g`, a match would depend on the one before.
  const [inline = '', inlineFlags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  // Without `u`, \p{L} quietly means the text "p{L}".
  const unicode = /\\p\{/i.test(pattern) && !flags.includes('v') ? 'u' : '';
  const all = new Set(`${flags}${inlineFlags}${unicode}${ignore_case ? 'i' : ''}`.replaceAll('g', ''));
  try {
    return new RegExp(pattern.slice(inline.length), [...all].join(''));
  } catch (error) {
    const message = messageOf(error).replace(/^I/, 'i');
    const fix = "Use JavaScript's syntax, and put a backslash before any of ( ) [ ] { } * + ? meant literally.";
    throw new BadSetting('invalid-regex', message, fix, ['pattern']);
  }
}

export function regex(check: CheckOf<'regex'>): Test {
  const focus = new Focus(check.path);
  const expression = expressionOf(check);
  return {
    // The match is not quoted: it could be a piece of something that a policy masks only when whole.
    met: () => `${focus.name} matches ${expression}`,
    fault: onText(focus, (text) => (expression.test(text) ? undefined : `${focus.name} does not match ${expression}`)),
  };
}

function lengthOf(value: unknown, unit: CheckOf<'length'>['unit']): [number, string] | undefined {
  if (unit === 'items' || (!unit && Array.isArray(value))) {
    const items = parseJson(value);
    return Array.isArray(items) ? [items.length, 'item'] : undefined;
  }
  const text = asText(value);
  if (unit === 'words') return [text.match(/\S+/g)?.length ?? 0, 'word'];
  if (unit === 'lines') return [text ? text.replace(/\n$/, '').split('\n').length : 0, 'line'];
  return [text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, '_').length, 'character'];
}

export function length({ path, min = 0, max = Number.POSITIVE_INFINITY, unit }: CheckOf<'length'>): Test {
  const focus = new Focus(path);
  const measured = unit ?? (path ? undefined : 'characters');
  return {
    met: (subject) => `${focus.name} has ${count(...(lengthOf(focus.value(subject), measured) ?? [0, 'item']))}`,
    fault(subject) {
      const value = focus.value(subject);
      if (value instanceof Unreadable) return value;
      const size = lengthOf(value, measured);
      if (!size) return new Unreadable(`${focus.name} is not a list`);
      if (size[0] < min) return `${focus.name} has ${count(...size)}, under the minimum of ${min}`;
      return size[0] > max ? `${focus.name} has ${count(...size)}, over the limit of ${max}` : undefined;
    },
  };
}

export function editDistance(check: CheckOf<'edit_distance'>): Test {
  const focus = new Focus(check.path);
  const fold = folding(check);
  const wanted = ({ testCase }: Subject): string => asText(check.value ?? focus.expected(testCase));
  return {
    lacks: focus.needsExpected(check.value),
    met: (subject) => `${focus.name} is within ${count(check.max, 'edit')} of ${subject.quote(wanted(subject))}`,
    fault: onText(focus, (text, subject) => {
      const [got, expected] = [fold(text), fold(wanted(subject))];
      // The exact distance takes quadratic time, and the lengths alone often settle it.
      const gap = Math.abs(got.length - expected.length);
      const settled = gap > check.max && got.length * expected.length > 1e6;
      const edits = settled ? gap : distance(got, expected);
      if (edits <= check.max) return undefined;
      const far = `${settled ? 'at least ' : ''}${count(edits, 'edit')}`;
      return `${focus.name} is ${far} from ${subject.quote(wanted(subject))}, over the limit of ${check.max}`;
    }),
  };
}
