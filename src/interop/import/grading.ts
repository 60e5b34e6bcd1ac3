import type { Fields } from '../../core/values.js';
import { stableDigest } from '../../load/case-id.js';
import { type Assertion, leaveOut } from './assertions.js';
import { checkOf } from './checks.js';
import type { Config } from './config.js';
import { type Draft, draftOf, isJudged, wordingOf } from './criteria.js';
import { slug, unique } from './destination.js';
import type { Test } from './tests.js';

/** A set with a threshold becomes a decision tree, which can double with each member. */
const MOST_IN_SET = 8;

/** What one case is measured with. The `shared` parts come from `defaultTest` alone. */
export interface Grading {
  sharedChecks: Fields[];
  checks: Fields[];
  rubric?: Fields;
  sharedRubric: boolean;
  criteria: string[];
}

/** One assertion, as a check or as a criterion. */
interface Part {
  assertion: Assertion;
  weight: number;
  shared: boolean;
  check?: Fields;
  draft?: Draft;
}

type Render = (template: string, shared: boolean) => string;

/** `render` fills the test's variables into a text for the judge. */
export function gradingOf(config: Config, test: Test, render: Render): Grading {
  const { threshold } = test;
  const parts = [true, false].flatMap((shared) =>
    (shared ? test.shared : test.own).flatMap((assertion) => partsOf({ config, test, render, shared }, assertion, 1)),
  );
  // With a threshold only the weighted score counts, so no check may fail the case by itself.
  if (threshold !== undefined && parts.length > 0) {
    const drafts = parts.map((part) => ({
      ...part,
      draft: { ...(part.draft ?? decidedBy(part.check)), min: undefined },
    }));
    const rubric = rubricOf(drafts, Math.min(threshold, 1));
    return { sharedChecks: [], checks: [], rubric, sharedRubric: parts.every(({ shared }) => shared), criteria: [] };
  }

  const ids = new Set<string>();
  const checks = (wanted: boolean): Fields[] =>
    parts.flatMap(({ check, shared, assertion }) => {
      const id = assertion.metric ?? check?.id;
      return check && shared === wanted ? [{ ...check, id: id && unique(String(id), ids) }] : [];
    });
  const judged = parts.filter(({ draft }) => draft);
  const own = judged.filter(({ shared }) => !shared);
  const sentences = own.every(isSentence) ? own : [];
  const weighed = judged.filter((part) => !sentences.includes(part));
  // Each criterion's `min` decides, as each assertion did.
  const rubric =
    weighed.length > 0 ? rubricOf(weighed, weighed.every(({ draft }) => draft?.min === 'pass') ? 1 : 0) : undefined;
  return {
    sharedChecks: checks(true),
    checks: checks(false),
    rubric,
    sharedRubric: weighed.every(({ shared }) => shared),
    criteria: sentences.flatMap(({ draft }) => draft?.description ?? []),
  };
}

function isSentence({ draft, weight, assertion }: Part): boolean {
  return draft?.scale === 'pass_fail' && !draft.tree && weight === 1 && !assertion.metric;
}

function rubricOf(parts: readonly Part[], pass_threshold: number): Fields {
  const total = parts.reduce((sum, { weight }) => sum + weight, 0);
  const ids = new Set<string>();
  const criteria = parts.map(({ assertion, weight, draft }) => {
    const words = slug(typeof assertion.value === 'string' ? assertion.value : '', 4).replaceAll('-', '_');
    const name = isJudged(assertion) && /^\w+$/.test(words) ? words : assertion.type.replace(/\W/g, '_');
    const id = assertion.metric ?? `${name}_${stableDigest(assertion.entry.value).slice(0, 4)}`;
    return { id: unique(id, ids), weight: Number((weight / total).toPrecision(12)), ...draft };
  });
  return { pass_threshold, criteria };
}

function decidedBy(check: unknown): Draft {
  return { scale: 'pass_fail', tree: { check, yes: 'pass', no: 'fail' } as Draft['tree'] };
}

interface Setting {
  config: Config;
  test: Test;
  render: Render;
  shared: boolean;
}

function partsOf(setting: Setting, assertion: Assertion, share: number): Part[] {
  const { config, test, render, shared } = setting;
  const part = { assertion, weight: assertion.weight * share, shared };
  if (assertion.weight === 0) {
    leaveOut(config, assertion, 'has weight 0, so it could never fail a test', 'To gate on it, add it to the suite.');
    return [];
  }
  if (assertion.transform !== undefined) {
    leaveOut(
      config,
      assertion,
      'has a transform of its own',
      'Add it as a check with a "path", or as a javascript check.',
    );
    return [];
  }
  if (assertion.type === 'assert-set') return setParts(setting, part);
  if (!isJudged(assertion)) {
    const check = checkOf(config, assertion, test.vars);
    return check ? [{ ...part, check }] : [];
  }
  const text = wordingOf(config, assertion, (template) => render(template, shared));
  return text ? [{ ...part, draft: draftOf(config, assertion, text, test.threshold !== undefined) }] : [];
}

function setParts(setting: Setting, set: Part): Part[] {
  const { config, test } = setting;
  const { members, threshold } = set.assertion;
  const total = members.reduce((sum, { weight }) => sum + weight, 0);
  const parts = members.flatMap((member) => partsOf(setting, member, set.weight / total));
  // Under a test's threshold a set gives only its mean score, as its members do by themselves.
  if (threshold === undefined || test.threshold !== undefined) return parts;
  const questions = parts.map(({ check, draft }) =>
    check ? { check } : draft?.min === 'pass' && draft.description && { ask: draft.description },
  );
  const whole = parts.length === members.length && parts.length <= MOST_IN_SET && questions.every(Boolean);
  const tree = (index: number, needed: number): unknown => {
    const left = parts.slice(index).reduce((sum, { weight }) => sum + weight, 0);
    if (needed <= 1e-9 || needed > left + 1e-9) return needed <= 1e-9 ? 'pass' : 'fail';
    return {
      ...(questions[index] as Fields),
      yes: tree(index + 1, needed - (parts[index]?.weight ?? 0)),
      no: tree(index + 1, needed),
    };
  };
  if (whole)
    return [
      { ...set, draft: { scale: 'pass_fail', tree: tree(0, threshold * set.weight) as Draft['tree'], min: 'pass' } },
    ];
  const why = `has a threshold over more than ${MOST_IN_SET} members, or over some that are not plain pass/fail`;
  leaveOut(config, set.assertion, why, 'Write its members as a rubric with weights.');
  return [];
}
