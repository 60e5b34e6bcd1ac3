// Edits that keep the gate from noticing what later pull requests do.

import { isDeepStrictEqual as same } from 'node:util';
import { shorterConversation } from '../checks/laxer.js';
import { canonical } from '../core/json.js';
import { asText, count, list } from '../core/text.js';
import type { Case, Suite } from '../model/suite.js';
import { type CaseFilter, hasTag, isSelected } from '../plan/match.js';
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

export function narrowerView(plan: Plan, filter: CaseFilter): Loosening[] {
  const { suites, matching } = plan;
  const [base, head] = [suites.base.suite, suites.head.suite];
  const gate = laxerSettings(base.gate, head.gate, matching.matches).map((setting) => {
    const [before, after] = [base, head].map(({ gate }) => asText(gate[setting] ?? 'unset'));
    return loosening('the gate was loosened', `gate.${setting} went from ${before} to ${after}.`, 'gate');
  });
  // A duplicate measures nothing that its twin does not.
  const contentOf = (testCase: Case): string => canonical({ ...testCase, id: undefined, at: undefined });
  const kept = new Set(matching.removed.length > 0 ? matching.matches.map(({ base }) => contentOf(base)) : []);
  const removed = matching.removed
    .filter((testCase) => !kept.has(contentOf(testCase)))
    .map(({ id }) => ({
      title: 'cases were removed',
      message: `Case ${id} was removed.`,
      waiver: { case: id },
    }));
  return [
    ...gate,
    ...fewerInputs(plan),
    ...otherEndpoint(base, head),
    ...otherColumn(plan),
    ...lostTags(plan, filter),
    ...lostLabels(base, head),
    ...lostEvidence(plan),
    ...shorterConversations(plan),
    ...removed,
  ];
}

function shorterConversations({ edited }: Plan): Loosening[] {
  const messages = new Set([...edited].flatMap(({ base, head }) => shorterConversation(base, head) ?? []));
  return [...messages].map((message) => loosening('less of the conversation is graded', message, 'conversation'));
}

function fewerInputs({ suites }: Plan): Loosening[] {
  const { base, head } = suites;
  if (!base.target) return [];
  if (!head.target) {
    return [
      loosening(
        'the target was removed',
        'Saved outputs replace the target, so the application no longer runs.',
        'target',
      ),
    ];
  }
  if (sameTarget(suites) && same(base.suite.target, head.suite.target)) return [];
  const unwatched = noLongerWatched(base.target.inputFiles(), base.suite, head.suite, head.target);
  const message = `A change to ${list(unwatched, 3)} would no longer run the target.`;
  return [
    ...(unwatched.length > 0 ? [loosening('the target has fewer inputs', message, 'inputs')] : []),
    ...bypassed(base.suite, head.suite),
    ...redirected(base.suite, head.suite),
  ];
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

/** The target is pointed away from a program or prompt that is still there: just as that is edited, or at no program at all. */
function bypassed(base: Suite, head: Suite): Loosening[] {
  const programs = ({ source, folder, target }: Suite): string[] =>
    filesNamedIn(source, folder, target?.command ?? target?.function ?? target?.prompt ?? '').filter(
      (path) => target?.prompt || !DATA.test(path),
    );
  const now = programs(head);
  const left = programs(base).filter((path) => !now.includes(path) && head.source.read(path));
  const edited = head.source.changesSince(base.source);
  const replayed = REPLAYS.test(head.target?.command ?? '');
  const hidden = left.filter((path) => replayed || edited.includes(path));
  if (hidden.length === 0) return [];
  return [
    loosening('the target was replaced', `The target no longer runs ${list(hidden)}, which is still there.`, 'target'),
  ];
}

/** Base's own deployment answers for head. */
function redirected({ target: before }: Suite, { target: after }: Suite): Loosening[] {
  const [was, is] = [before?.url_env, after?.url_env];
  if (!was || !is || was.head === was.base || ![was.base, is.base].includes(is.head)) return [];
  const message = `url_env.head is now ${is.head}, so head's own deployment is no longer called.`;
  return [loosening('the target was replaced', message, 'target')];
}

function otherEndpoint(base: Suite, head: Suite): Loosening[] {
  if (!base.target?.prompt || !head.target?.prompt || !movesEndpoint(base.source, head.source)) return [];
  const message =
    "The workflow now sends both sides' prompts to another endpoint, so its model cannot be compared with the old one's.";
  return [loosening("the target's endpoint changed", message, 'target')];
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

function lostTags({ suites, edited }: Plan, { tags }: CaseFilter): Loosening[] {
  const isCritical = (side: 'base' | 'head', testCase: Case): boolean =>
    hasTag(testCase, suites[side].suite.gate.critical_tags);
  return [...edited].flatMap(({ base, head }) => {
    const spared = !same(base.tags, head.tags) && isCritical('base', base) && !isCritical('head', head);
    if (!spared && isSelected(head, { tags })) return [];
    const message = `Case ${head.id} ${spared ? 'is no longer critical' : 'no longer has a tag that this run selects'}.`;
    return loosening('a case lost a tag', message, 'tags');
  });
}

/** Labels are what an edit to the rubric or the judge is held to. */
function lostLabels(base: Suite, head: Suite): Loosening[] {
  const labelled = ({ calibration = [] }: Suite): number =>
    calibration.filter(({ labels = {} }) => Object.keys(labels).length > 0).length;
  const lost = labelled(base) - labelled(head);
  return lost > 0
    ? [loosening('labels were removed', `The calibration set has ${count(lost, 'labelled case')} fewer.`, 'labels')]
    : [];
}
