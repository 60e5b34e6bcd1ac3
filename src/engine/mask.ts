// Every report passes through here: note what differs → mask → cut. In any other order, a masked or cut text could
// hide a change, or half of a secret could escape its mask.
import { AnswerView } from '../checks/answer-view.js';
import { holdsKey, withoutKeys } from '../checks/masking.js';
import type { Problem } from '../core/problem.js';
import { type Env, type Mask, secretMasker } from '../core/secrets.js';
import { isFields } from '../core/values.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { CaseReport, Report, Shard, SuiteReport } from '../model/report.js';
import type { Case } from '../model/suite.js';
import { shortened } from '../report/diff/excerpts.js';
import { LONGEST_TEXT, listsSize } from './excerpt.js';
import { alsoBare, maskCase, noteDifferences } from './mask-case.js';

/** Characters of conversations and passages for a suite's unremarkable cases. Those that come later go without. */
const LISTS_BUDGET = 5_000_000;
/** The fields outside cases that hold sentences. A policy could garble the others, such as ids that waivers need. */
const PROSE = new Set([
  'errors',
  'notes',
  'message',
  'title',
  'fix',
  'summary',
  'reason',
  'output',
  'subject',
  'base_lines',
  'head_lines',
]);
/** The fields by which waivers and links find things. A name such as "sk-learn-…" only looks like a key. */
const NAMES = new Set(['id', 'case', 'cases', 'criterion', 'file', 'name', 'tag', 'tags', 'base_ref']);
const ANY_CASE: Case = { id: '', input: '', at: { file: '', line: 0, column: 0 } };

/** Hides what the policy checks of these cases match, and the keys. A suite alone stands for any of its cases. */
export function maskFor(cases: readonly (readonly [PreparedSuite, Case?])[], hideKeys: Mask): Mask {
  const policies = cases.flatMap(([{ inspector }, testCase = ANY_CASE]) => inspector.masker(testCase) ?? []);
  const answers = cases.map(([, testCase]) => (testCase ? new AnswerView(testCase).everything : ''));
  const hideAll = alsoBare(hideKeys, answers.join('\n'));
  return (text) => policies.reduce((masked, mask) => mask(masked), hideAll(text));
}

/** What must be hidden in one suite's report, by the policies of both sides. */
class Masks {
  /** For text that is about no one case. */
  readonly general: Mask;
  readonly keys: Mask;
  /** Only the secrets that the run knows by value. */
  readonly known: Mask;
  /** Only the cases with a policy or a rubric of their own, so that a large plain suite costs nothing here. */
  private readonly byId = new Map<string, [PreparedSuite, Case][]>();

  constructor(sides: readonly PreparedSuite[], { keys, known }: Pick<Masks, 'keys' | 'known'>) {
    this.keys = keys;
    this.known = known;
    this.general = maskFor(
      sides.map((side) => [side]),
      keys,
    );
    for (const side of sides) {
      for (const testCase of side.suite.cases.concat(side.suite.calibration ?? [])) {
        if (!hasOwnRubric(testCase) && !side.inspector.masker(testCase)) continue;
        this.byId.set(testCase.id, [...(this.byId.get(testCase.id) ?? []), [side, testCase]]);
      }
    }
  }

  of(id: string, baseId?: string): Mask {
    const [found, renamed] = [this.byId.get(id), baseId === undefined ? undefined : this.byId.get(baseId)];
    if (!found && !renamed) return this.general;
    const cases = [...(found ?? []), ...(renamed ?? [])];
    return maskFor(cases, this.keys);
  }

  hasOwnRubric(id: string): boolean {
    return this.byId.get(id)?.some(([, testCase]) => hasOwnRubric(testCase)) ?? false;
  }
}

function hasOwnRubric({ rubric, criteria }: Case): boolean {
  return rubric !== undefined || criteria !== undefined;
}

/** A copy with keys hidden in every text. Prose is also masked by the policy of the case that it is about, and cut. */
function maskFields<Value>(value: Value, masks: Masks, mask = masks.general, field = ''): Value {
  if (typeof value === 'string') {
    if (NAMES.has(field)) return masks.known(value) as Value;
    return (PROSE.has(field) ? shortened(mask(value), LONGEST_TEXT) : masks.keys(value)) as Value;
  }
  if (Array.isArray(value)) return value.map((item) => maskFields(item, masks, mask, field)) as Value;
  if (!isFields(value)) return value;
  const id = Array.isArray(value.cases) ? value.cases[0] : value.id;
  const own = typeof id === 'string' ? masks.of(id) : mask;
  const entries = Object.entries(value).map(([name, part]) => [name, maskFields(part, masks, own, name)]);
  return Object.fromEntries(entries) as Value;
}

function maskCases(cases: readonly CaseReport[], masks: Masks): void {
  let room = LISTS_BUDGET;
  for (const item of cases) {
    noteDifferences(item);
    const isRemarkable = item.change === 'regressed' || item.confirmation !== undefined;
    const size = isRemarkable ? 0 : listsSize(item.base) + listsSize(item.head);
    if (size <= room) room -= size;
    else dropLists(item);
    maskCase(item, masks.of(item.id, item.base_id));
    if (masks.hasOwnRubric(item.id)) item.abridged = true;
    // The mark only says that a label cannot be made from the report, and most large suites have no judge.
    if (item.abridged && Object.keys(item.head?.criteria ?? {}).length === 0) item.abridged = undefined;
  }
}

function dropLists(item: CaseReport): void {
  item.base &&= { ...item.base, messages: undefined, context: undefined };
  item.head &&= { ...item.head, messages: undefined, context: undefined };
  item.abridged = true;
}

/** Failing cases get their conversations before passing ones do. */
function failuresFirst(cases: readonly CaseReport[]): CaseReport[] {
  const isPlainPass = ({ change, head }: CaseReport): boolean => change === 'same' && head?.verdict === 'pass';
  return cases.filter((item) => !isPlainPass(item)).concat(cases.filter(isPlainPass));
}

function maskSuite(suite: SuiteReport, masks: Masks): SuiteReport {
  const { cases, labelled } = suite;
  maskCases(failuresFirst(cases), masks);
  maskCases(labelled ?? [], masks);
  return { ...maskFields({ ...suite, cases: [], labelled: undefined }, masks), cases, labelled };
}

/** A masked line would no longer match the columns that point into it, so it is left out. */
function maskProblem(problem: Problem, masks: Masks): Problem {
  const line = problem.excerpt?.text ?? '';
  return maskFields(masks.general(line) === line ? problem : { ...problem, excerpt: undefined }, masks);
}

/**
 * `merge` grades a shard's entries, so a masked entry could change the verdict. One that holds a key is left out, and
 * `merge` makes it again. But a leak that fails `no_secrets` may not come twice, so it goes with a mark that fails too.
 */
function maskShard(shard: Shard, prepared: readonly PreparedSuite[], known: Mask): Shard {
  const policies = prepared.flatMap(({ target, inspector }) => (target ? [inspector.masker(ANY_CASE)] : []));
  const entries = Object.entries(shard.entries).flatMap(([key, entry]) => {
    const json = JSON.stringify(entry);
    if (known(json) !== json) return [];
    if (!holdsKey(json)) return [[key, entry]];
    return policies.every((policy) => policy && !holdsKey(policy(json))) ? [[key, withoutKeys(entry)]] : [];
  });
  return { ...shard, entries: Object.fromEntries(entries) };
}

/** Hides keys and whatever the policy checks match, then cuts long text. The report's cases are changed in place. */
export function maskReport(report: Report, prepared: readonly PreparedSuite[], env: Env): Report {
  const secrets = { keys: secretMasker(env, 'report'), known: secretMasker(env, 'output') };
  const reported = new Set(report.suites.map(({ file }) => file));
  // Only a suite that moved goes by its name, which many in one repository may share.
  const isSideOf = ({ file, name }: SuiteReport, { suite }: PreparedSuite): boolean =>
    reported.has(suite.file) ? suite.file === file : suite.name === name;
  // A suite that was moved and renamed has a base that no report names.
  const unnamed = prepared.filter((side) => !report.suites.some((suite) => isSideOf(suite, side)));
  const sidesOf = (suite: SuiteReport): PreparedSuite[] => [
    ...prepared.filter((side) => isSideOf(suite, side)),
    ...(suite.kind === 'compared' ? unnamed : []),
  ];
  const withoutCases = prepared.map((side) => ({ ...side, suite: { ...side.suite, cases: [], calibration: [] } }));
  const everywhere = new Masks(withoutCases, secrets);
  return {
    ...maskFields({ ...report, suites: [], problems: [], shard: undefined }, everywhere),
    problems: report.problems.map((problem) => maskProblem(problem, everywhere)),
    suites: report.suites.map((suite) => maskSuite(suite, new Masks(sidesOf(suite), secrets))),
    accept: report.accept && { ...report.accept, text: secrets.known(report.accept.text) },
    shard: report.shard && maskShard(report.shard, prepared, secrets.known),
  };
}
