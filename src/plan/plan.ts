import { digest } from '../core/hash.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Waiver } from '../model/gate-schema.js';
import type { Case, Suite } from '../model/suite.js';
import type { Sides } from '../trials/pair.js';
import { type CaseFilter, type Matching, matchCases } from './match.js';
import { DEFAULT_ALPHA } from './policy.js';
import { isCaseEdited, isScoringEdited, sameAnswer } from './version.js';
import { Waivers } from './waivers.js';

/** What the pull request does to one suite, known before anything is paid for. */
export interface Plan {
  /** On a first run, `base` is head too. */
  suites: Sides<PreparedSuite>;
  firstRun: boolean;
  matching: Matching;
  waivers: Waivers;
  /** The matched cases whose saved answer or target differs. */
  changed: Set<Sides<Case>>;
  /** Those that are asked or scored differently. */
  edited: Set<Sides<Case>>;
  /** Head's cases by id as base's suite would read them, where it reads other columns or files. */
  asBase?: Map<string, Case>;
  /** Nothing that is measured has changed, so no call is needed. */
  untouched: boolean;
  /** The rubric or judge is edited, and there are labels to measure both versions against. */
  recalibrates: boolean;
  /** Why cases that came from another suite count as new. */
  strayNote?: string;
  /** Why base's application is an ancestor's. */
  baseNote?: string;
  /** What it was made from. */
  proposal: Proposal;
  filter: CaseFilter;
  /** A short hash of all that is measured, on both sides. */
  state(): string;
}

export interface Proposal {
  head: PreparedSuite;
  base?: PreparedSuite;
  waivers: Sides<Waiver[]>;
  asBase?: readonly Case[];
}

export function makePlan(proposal: Proposal, filter: CaseFilter): Plan {
  const { head, base, waivers, asBase } = proposal;
  const suites = { base: base ?? head, head };
  const [before, after] = [suites.base.suite, head.suite];
  const matching = matchCases(base?.suite.cases ?? [], after.cases, filter);
  const scoringEdited = isScoringEdited(suites);
  const changed = new Set(matching.matches.filter((cases) => !sameAnswer(suites, cases)));
  const edited = new Set(matching.matches.filter((cases) => scoringEdited || asBase || isCaseEdited(suites, cases)));
  const hasFloor = Boolean(after.gate.min_pass_rate) || Object.keys(after.gate.min_mean).length > 0;
  const floors = ({ gate }: typeof after): string => digest(gate.min_pass_rate, gate.min_mean);
  const floorAtStake = hasFloor && (floors(before) !== floors(after) || matching.removed.length > 0);
  const judging = ({ rubric, judge }: typeof after): string => digest(rubric, judge);
  const labelled = Boolean((before.calibration ?? after.calibration) && before.judge && after.judge);
  return {
    suites,
    proposal,
    filter,
    firstRun: !base,
    matching,
    ...named(suites, waivers),
    changed,
    edited,
    asBase: asBase && new Map(asBase.map((testCase) => [testCase.id, testCase])),
    untouched: base !== undefined && matching.added.length + changed.size + edited.size === 0 && !floorAtStake,
    recalibrates: labelled && judging(before) !== judging(after),
  };
}

function named(
  suites: Plan['suites'],
  waivers: Proposal['waivers'],
  observed?: string,
): Pick<Plan, 'state' | 'waivers'> {
  let hash: string | undefined;
  const state = (): string =>
    (hash ??= digest(contentOf(suites.base, observed), contentOf(suites.head, observed)).slice(0, 10));
  return { state, waivers: new Waivers(waivers.base, waivers.head, state) };
}

/** Names the change by what the targets were seen to do, and not by their files. A waiver then outlasts a push to the README. */
export function withObservedChange(plan: Plan, observed: string | undefined): Plan {
  return observed && !plan.waivers.exact ? { ...plan, ...named(plan.suites, plan.proposal.waivers, observed) } : plan;
}

function contentOf({ suite, inspector, target }: PreparedSuite, observed?: string): unknown {
  const { rubric, judge, gate, context, cases, calibration = [], columns } = suite;
  const each = [...cases, ...calibration].map((testCase) => digest({ ...testCase, at: undefined })).sort();
  const texts = context.map(({ text }) => text.replaceAll('\r\n', '\n'));
  return [
    rubric,
    judge,
    gate,
    columns,
    texts,
    inspector.fingerprint,
    suite.target,
    observed ?? target?.fingerprint,
    each,
  ];
}

export function usesJudge({ rubric, cases }: Suite): boolean {
  return rubric !== undefined || cases.some(({ rubric, criteria }) => rubric || criteria?.length);
}

export function mayPay({ suites: { base, head } }: Plan): boolean {
  return usesJudge(head.suite) || head.target !== undefined || base.target !== undefined;
}

/** The alpha for each suite that sets none: those that run a statistical test share the default. */
export function sharedAlpha(plans: readonly Plan[]): number {
  const tests = (plan: Plan): boolean => plan.recalibrates || (mayPay(plan) && plan.changed.size > 0);
  const setsNone = ({ suites }: Plan): boolean =>
    Object.values(suites).some(({ suite }) => suite.gate.alpha === undefined);
  return DEFAULT_ALPHA / Math.max(1, plans.filter((plan) => tests(plan) && setsNone(plan)).length);
}
