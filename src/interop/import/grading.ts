import { type Fields, isFields } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { stableDigest } from '../../load/case-id.js';
import { TOLERANCE } from '../../stats/numbers.js';
import { adapterCheck, copyOf, errorCheck, pointerTo } from './adapter.js';
import { type Assertion, asWritten, isComputed, withMembers } from './assertions.js';
import { checkOf } from './checks.js';
import { type Config, scriptIn } from './config.js';
import { criterionOf, type Draft, isJudged, type Judged } from './criteria.js';
import { slug, unique } from './destination.js';
import { graderOf } from './judge.js';
import type { Outputs } from './outputs.js';
import { isPlain, placeholdersIn, textsIn } from './placeholders.js';
import { assertionsOf, type Test } from './tests.js';

/** A set with a threshold becomes a decision tree, which can double with each member. */
const MOST_IN_SET = 8;
const MOST_WEIGHED = 16;
/** The types, beside those that can be criteria, for which promptfoo calls a model. */
const CALLS_MODEL = /^(similar|classifier|conversation-relevance|(agent|search)-rubric)/;

/** What one case is measured with. The `shared` parts come from `defaultTest` alone. */
export interface Grading extends Omit<Judged, 'draft'> {
  sharedChecks: Fields[];
  checks: Fields[];
  rubric?: Fields;
  sharedRubric?: boolean;
  criteria: string[];
  /** The assertions that promptfoo decides. */
  handedOver: Assertion[];
}
const NO_GRADING: Grading = { sharedChecks: [], checks: [], criteria: [], handedOver: [] };

export interface Setting {
  config: Config;
  test: Test;
  /** Fills the test's variables into a text for the judge. */
  render(template: string, shared: boolean): string;
  /** How the target and each candidate answer. */
  outputs: readonly Outputs[];
  /** The test's variables are settled only when it runs. */
  variablesChange: boolean;
}

/** One assertion. With neither a check nor a draft, it is promptfoo's to decide. */
interface Part extends Partial<Judged> {
  assertion: Assertion;
  weight: number;
  shared: boolean;
  check?: Fields;
}

const weightOf = (parts: readonly { weight: number }[]): number => parts.reduce((sum, { weight }) => sum + weight, 0);
const isOurs = ({ check, draft }: Part): boolean => Boolean(check ?? draft);
export const callsModel = (assertion: Assertion): boolean => isJudged(assertion) || CALLS_MODEL.test(assertion.type);
const ranksOutputs = ({ type }: Assertion): boolean => type === 'select-best' || type === 'max-score';

export function gradingOf(setting: Setting): Grading {
  const { config, test } = setting;
  const assertions = [...test.shared, ...test.own];
  const ranking = assertionsOf(test).filter(ranksOutputs);
  const rankings = ranking.map(({ type, entry }) => {
    const what = `the assertion ${quote(type)} ranks outputs against each other`;
    return config.notes.block(entry, what, 'Use "rubric-gate compare" for that.');
  });
  const [blocker] = [...test.blockers, ...rankings];
  const errors = blocker ? [errorCheck(config, blocker)] : [];
  const parts = [true, false].flatMap((shared) =>
    (shared ? test.shared : test.own).flatMap((assertion) =>
      partsOf(setting, { assertion, shared, weight: assertion.weight }),
    ),
  );
  // A case has one reference answer, so a criterion that needs another is left to promptfoo.
  const expected = parts.find((part) => part.expected)?.expected;
  for (const part of parts.filter((one) => one.expected && one.expected !== expected)) part.draft = undefined;
  const evidence = { expected, context: parts.find((part) => part.context)?.context };

  const { threshold, scoringFunction } = test;
  const indivisible = scoringFunction || assertionsOf(test).some(({ readsAssertions }) => readsAssertions);
  if (assertions.length > 0 && (indivisible || threshold !== undefined)) {
    // A score from code is no pass or fail, so promptfoo must do the weighing.
    if (indivisible || !parts.every(isOurs) || !weighsAlike(parts, Number(threshold))) {
      const whole = {
        threshold,
        assertScoringFunction: scoringFunction?.value,
        assert: assertions.map((one) => asWritten(config, one)),
      };
      const settings = { test: whole, options: gradingOptions(setting, assertions), score: true };
      const at = scoringFunction ?? test.entry;
      const check = adapterCheck(config, 'weighted-score', settings, at, "a test's weighted score");
      return { ...NO_GRADING, checks: [...errors, check], handedOver: assertions };
    }
    // Only the weighted score counts, so no check may fail the case by itself.
    const drafts = parts.map((one) => ({ ...one, draft: { ...(one.draft ?? decidedBy(one.check)), min: undefined } }));
    const sharedRubric = parts.every(({ shared }) => shared);
    return { ...NO_GRADING, ...evidence, checks: errors, rubric: rubricOf(drafts, Number(threshold)), sharedRubric };
  }

  const ids = new Set<string>();
  const checks = (wanted: boolean): Fields[] =>
    parts.flatMap((part) => {
      if (part.draft || part.shared !== wanted) return [];
      const check = part.check ?? promptfooCheck(setting, part.assertion);
      const id = part.assertion.metric ?? check.id;
      return { ...check, id: id && unique(String(id), ids) };
    });
  const judged = parts.filter(({ draft }) => draft);
  const own = judged.filter(({ shared }) => !shared);
  const sentences = own.every(isSentence) ? own : [];
  const weighed = judged.filter((part) => !sentences.includes(part));
  // Each criterion's `min` decides, as each assertion did.
  const passThreshold = weighed.every(({ draft }) => draft?.min === 'pass') ? 1 : 0;
  return {
    ...evidence,
    sharedChecks: checks(true),
    checks: [...errors, ...checks(false)],
    rubric: weighed.length > 0 ? rubricOf(weighed, passThreshold) : undefined,
    sharedRubric: weighed.every(({ shared }) => shared),
    criteria: sentences.flatMap(({ draft }) => draft?.description ?? []),
    handedOver: parts.filter((part) => !isOurs(part)).map(({ assertion }) => assertion),
  };
}

/** Our scores allow for rounding, and promptfoo's do not: there, weights of 0.7 and 0.1 miss a threshold of 0.8. */
function weighsAlike(parts: readonly Part[], threshold: number): boolean {
  const total = weightOf(parts);
  let sums = [0];
  for (const { weight } of parts.slice(0, MOST_WEIGHED))
    sums = [...new Set(sums.flatMap((sum) => [sum, sum + weight]))];
  const justShort = (sum: number): boolean => sum / total < threshold && sum / total > threshold - TOLERANCE;
  return total > 0 && threshold >= 0 && threshold <= 1 && !sums.some(justShort);
}

function gradingOptions({ config, test }: Setting, assertions: readonly Assertion[]): Fields | undefined {
  if (!assertions.flatMap(withMembers).some(callsModel) || test.gradingOptions.size === 0) return undefined;
  return Object.fromEntries(
    [...test.gradingOptions].map(([key, entry]) => [key, (key === 'provider' ? pointerTo : copyOf)(config, entry)]),
  );
}

function promptfooCheck(setting: Setting, assertion: Assertion): Fields {
  const { config } = setting;
  const { type, value, entry, threshold, metric } = assertion;
  const written = asWritten(config, assertion);
  const script = typeof value === 'string' && isComputed(value) ? scriptIn(value) : undefined;
  const id = script?.name ?? script?.file ?? `${type}-${stableDigest(written).slice(0, 6)}`;
  // A score with weight 0 is often a count.
  const higherIsBetter = assertion.weight > 0 && !/^(cost|latency|perplexity|similar:euclidean)$/.test(type);
  const settings = {
    ...(type === 'assert-set' ? { test: { assert: [written] } } : { assertion: written }),
    options: gradingOptions(setting, [assertion]),
    // These are the signs that the score itself is of interest. It then becomes a metric.
    score: ((threshold ?? metric) !== undefined && higherIsBetter) || undefined,
  };
  return adapterCheck(config, id, settings, entry, `${quote(type)} assertions`);
}

function isSentence({ draft, weight, assertion }: Part): boolean {
  return draft?.scale === 'pass_fail' && !draft.tree && weight === 1 && !assertion.metric;
}

function rubricOf(parts: readonly Part[], pass_threshold: number): Fields {
  const total = weightOf(parts);
  const ids = new Set<string>();
  const criteria = parts.map(({ assertion, weight, draft }) => {
    const words = slug(typeof assertion.value === 'string' ? assertion.value : '', 4).replaceAll('-', '_');
    const name = isJudged(assertion) && /^\w+$/.test(words) ? words : assertion.type.replace(/\W/g, '_');
    const id = assertion.metric ?? draft?.use ?? `${name}_${stableDigest(assertion.entry.value).slice(0, 4)}`;
    return { id: unique(id, ids), weight: Number((weight / total).toPrecision(12)), ...draft };
  });
  return { pass_threshold, criteria };
}

function decidedBy(check: unknown): Draft {
  return { scale: 'pass_fail', tree: { check, yes: 'pass', no: 'fail' } as Draft['tree'] };
}

function partsOf(setting: Setting, part: Part): Part[] {
  const { config, test } = setting;
  const { assertion, shared } = part;
  if (ranksOutputs(assertion)) return [];
  if (assertion.type === 'assert-set') return setParts(setting, part);
  if (assertion.weight === 0) {
    // It still makes a test an error if it throws, which graders, code and sound text checks never do.
    const { type, special } = assertion;
    const sound =
      !/^(cost|trajectory)/.test(type) && (isJudged(assertion) || checkOf(config, assertion, test.vars, true));
    if (special || test.scoringFunction || !(sound || /^(javascript|python|ruby)$/.test(type))) return [part];
    const message = 'an assertion with weight 0 was left out, since it could never fail a test';
    config.notes.add('changed-on-import', assertion.entry, message, 'To gate on it, add it to the suite.');
    return [];
  }
  if (!knownNow(setting, assertion)) return [part];
  if (!isJudged(assertion)) {
    // Only a prompt target lists its tool calls, and promptfoo may give no cost. Other outputs may be any JSON value.
    const { outputs } = setting;
    const blind =
      (assertion.type === 'cost' && outputs[0]?.kind === 'promptfoo') ||
      (assertion.type.startsWith('trajectory') && outputs.some(({ kind }) => kind !== 'prompt'));
    const structured = outputs.some(({ textOnly }) => !textOnly);
    return [{ ...part, check: blind ? undefined : checkOf(config, assertion, test.vars, structured) }];
  }
  const grader = graderOf(config, test, assertion);
  const ownGrader =
    (grader && !grader.model && !config.options.judge) ||
    test.gradingOptions.has('rubricPrompt') ||
    test.gradingOptions.has('factuality');
  const traced = assertion.type.startsWith('trajectory') && config.setting('tracing').value;
  if (ownGrader || traced) return [part];
  return [{ ...part, ...criterionOf(config, assertion, test, (template) => setting.render(template, shared)) }];
}

/** Whether an assertion's value can be worked out at import, and nothing is done to the output first. */
function knownNow({ test, variablesChange }: Setting, { special, value, type }: Assertion): boolean {
  // promptfoo fills in text and lists of text, but nothing inside a mapping.
  const templates = isFields(value) ? [] : textsIn(value);
  const used = [...templates.flatMap(placeholdersIn), ...(type.startsWith('context-') ? ['context'] : [])];
  const changes = (path: string): boolean =>
    variablesChange || Boolean(test.variables.get(path.replace(/\..*/, ''))?.computed);
  return !special && templates.every(isPlain) && !used.some(changes);
}

function setParts(setting: Setting, set: Part): Part[] {
  const { members, threshold, special, negated } = set.assertion;
  const total = weightOf(members);
  if (special || negated || total === 0 || set.weight === 0 || setting.config.get(set.assertion.entry, 'config').value)
    return [set];
  const parts = members.flatMap((assertion) =>
    partsOf(setting, { ...set, assertion, weight: (assertion.weight * set.weight) / total }),
  );
  // Under a test's threshold a set gives only its mean score, as its members do by themselves.
  if (threshold === undefined || setting.test.threshold !== undefined) return parts;
  const questions = parts.map(({ check, draft }) =>
    check ? { check } : draft?.min === 'pass' && draft.description && { ask: draft.description },
  );
  if (parts.length > MOST_IN_SET || !questions.every(Boolean) || !threshold || !weighsAlike(parts, threshold))
    return [set];
  const tree = (index: number, needed: number): unknown => {
    const left = weightOf(parts.slice(index));
    if (needed <= TOLERANCE) return 'pass';
    if (needed > left + TOLERANCE) return 'fail';
    const [yes, no] = [tree(index + 1, needed - (parts[index]?.weight ?? 0)), tree(index + 1, needed)];
    return { ...(questions[index] as Fields), yes, no };
  };
  return [
    { ...set, draft: { scale: 'pass_fail', tree: tree(0, threshold * set.weight) as Draft['tree'], min: 'pass' } },
  ];
}
