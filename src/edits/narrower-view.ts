// Edits that keep the gate from noticing what later pull requests do.

import { isDeepStrictEqual as same } from 'node:util';
import { shorterConversation } from '../checks/laxer.js';
import { canonical } from '../core/json.js';
import { asText, count, list } from '../core/text.js';
import type { Case, Suite } from '../model/suite.js';
import { hasTag, isSelected, type Matching } from '../plan/match.js';
import type { Plan } from '../plan/plan.js';
import { laxerSettings } from '../plan/policy.js';
import { sameTarget } from '../plan/version.js';
import { filesNamedIn, NO_INPUT } from '../repo/inputs.js';
import type { Target } from '../targets/target.js';
import { movesEndpoint } from '../targets/workflow.js';
import { type Loosening, loosening } from './loosening.js';
import { lostEvidence } from './lost-evidence.js';

const DATA = /\.(jsonl?|ndjson|csv|tsv|txt|ya?ml)$/i;
const REPLAYS = /^\s*(cat|echo|printf|jq|type)\s/;

export function* narrowerView(plan: Plan): Generator<Loosening> {
  const { suites, matching, edited } = plan;
  const [base, head] = [suites.base.suite, suites.head.suite];
  for (const setting of laxerSettings(base.gate, head.gate, matching.matches)) {
    const [before, after] = [base, head].map(({ gate }) => asText(gate[setting] ?? 'unset'));
    yield loosening('the gate was loosened', `gate.${setting} went from ${before} to ${after}.`, 'gate');
  }
  yield* targetEdits(plan);
  yield* otherColumn(plan);
  yield* lostTags(plan);
  // Labels are what an edit to the rubric or the judge is held to.
  const lost = labelCount(base) - labelCount(head);
  if (lost > 0)
    yield loosening('labels were removed', `The calibration set has ${count(lost, 'labelled case')} fewer.`, 'labels');
  yield* lostEvidence(plan);
  for (const message of new Set([...edited].flatMap((cases) => shorterConversation(cases.base, cases.head) ?? [])))
    yield loosening('less of the conversation is graded', message, 'conversation');
  yield* removedCases(matching);
}

function* removedCases({ matches, removed }: Matching): Generator<Loosening> {
  // A duplicate measures nothing that its twin does not.
  const contentOf = (testCase: Case): string => canonical({ ...testCase, id: undefined, at: undefined });
  const kept = new Set(removed.length > 0 ? matches.map(({ base }) => contentOf(base)) : []);
  for (const { id } of removed.filter((testCase) => !kept.has(contentOf(testCase))))
    yield { title: 'cases were removed', message: `Case ${id} was removed.`, waiver: { case: id } };
}

function* targetEdits({ suites }: Plan): Generator<Loosening> {
  const { base, head } = suites;
  const [before, after] = [base.suite.target, head.suite.target];
  if (base.target && !head.target) {
    const message = 'Saved outputs replace the target, so the application no longer runs.';
    yield loosening('the target was removed', message, 'target');
  }
  if (base.target && head.target && !(sameTarget(suites) && same(before, after))) {
    const unwatched = noLongerWatched(base.target.inputFiles(), base.suite, head.suite, head.target);
    const message = `A change to ${list(unwatched, 3)} would no longer run the target.`;
    if (unwatched.length > 0) yield loosening('the target has fewer inputs', message, 'inputs');
    const hidden = bypassed(base.suite, head.suite);
    if (hidden.length > 0)
      yield loosening(
        'the target was replaced',
        `The target no longer runs ${list(hidden)}, which is still there.`,
        'target',
      );
  }
  const [was, is] = [before?.url_env, after?.url_env];
  if (was && is && was.head !== was.base && [was.base, is.base].includes(is.head)) {
    const message = `url_env.head is now ${is.head}, so head's own deployment is no longer called.`;
    yield loosening('the target was replaced', message, 'target');
  }
  if (before?.prompt && after?.prompt && movesEndpoint(base.suite.source, head.suite.source)) {
    const message =
      "The workflow now sends both sides' prompts to another endpoint, so its model cannot be compared with the old one's.";
    yield loosening("the target's endpoint changed", message, 'target');
  }
}

/** Base's inputs that head still has, where they were or moved, and does not watch. */
function noLongerWatched(inputs: ReadonlyMap<string, string>, base: Suite, head: Suite, target: Target): string[] {
  const files = head.source.files(['**']);
  const deleted = new Set([...inputs].flatMap(([path, id]) => (files.has(path) ? [] : id)));
  const moved = head.source
    .changesSince(base.source)
    .filter((path) => !inputs.has(path) && deleted.has(files.get(path) ?? ''));
  // A target that merely runs another script or prompt has rightly stopped watching the old one.
  const reach = ({ target, folder }: Suite): unknown => [target?.inputs, folder, target?.prompt === undefined];
  const kept = same(reach(base), reach(head)) ? [] : [...inputs.keys()].filter((path) => files.has(path));
  // The gate sees an edit to the suite's own files anyway.
  const own = new Set([
    ...head.cases.map(({ at }) => at.file),
    head.schema?.path,
    head.locate(['rubric', 'criteria']).file,
  ]);
  return [...moved, ...kept].filter((path) => !target.inputFiles().has(path) && !own.has(path) && !NO_INPUT.test(path));
}

/** The programs or prompts that are still there, and that the target left: just as they were edited, or for no program at all. */
function bypassed(base: Suite, head: Suite): string[] {
  const programs = ({ source, folder, target }: Suite): string[] =>
    filesNamedIn(source, folder, target?.command ?? target?.function ?? target?.prompt ?? '').filter(
      (path) => target?.prompt || !DATA.test(path),
    );
  const now = programs(head);
  const left = programs(base).filter((path) => !now.includes(path) && head.source.read(path));
  const edited = head.source.changesSince(base.source);
  const replayed = REPLAYS.test(head.target?.command ?? '');
  return left.filter((path) => replayed || edited.includes(path));
}

/** The output is read from the references, or from a copy of its column, which later pull requests will not update. */
function otherColumn({ suites: { base, head }, asBase, changed }: Plan): Loosening[] {
  const column = head.suite.columns?.output;
  if (column === undefined || column === base.suite.columns?.output) return [];
  const [first] = head.suite.cases;
  const reread = first && asBase?.get(first.id);
  const oldRemains = reread && Object.keys(first.vars ?? {}).some((name) => !Object.hasOwn(reread.vars ?? {}, name));
  if (column !== (head.suite.columns?.expected ?? 'expected') && !(oldRemains && changed.size === 0)) return [];
  const message = `\`columns\` now reads the output from "${column}", so a change to the old column would go unseen.`;
  return [loosening('the outputs come from another column', message, 'columns')];
}

function lostTags({ suites, edited, filter: { tags } }: Plan): Loosening[] {
  const isCritical = (side: 'base' | 'head', testCase: Case): boolean =>
    hasTag(testCase, suites[side].suite.gate.critical_tags);
  return [...edited].flatMap(({ base, head }) => {
    const spared = !same(base.tags, head.tags) && isCritical('base', base) && !isCritical('head', head);
    if (!spared && isSelected(head, { tags })) return [];
    const message = `Case ${head.id} ${spared ? 'is no longer critical' : 'no longer has a tag that this run selects'}.`;
    return loosening('a case lost a tag', message, 'tags');
  });
}

function labelCount({ calibration = [] }: Suite): number {
  return calibration.filter(({ labels = {} }) => Object.keys(labels).length > 0).length;
}
