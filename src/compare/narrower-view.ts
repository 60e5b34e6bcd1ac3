// Edits that keep the gate from noticing what later pull requests do.
import { isDeepStrictEqual as same } from 'node:util';
import { asText, count, list } from '../core/text.js';
import type { Case, Suite } from '../model/suite.js';
import { literalGlob } from '../repo/paths.js';
import { type Loosening, loosening } from './loosening.js';
import { type CaseFilter, isSelected } from './match.js';
import type { Plan } from './plan.js';
import { laxerSettings } from './policy.js';

export function narrowerView(plan: Plan, filter: CaseFilter): Loosening[] {
  const { suites, matching } = plan;
  const [base, head] = [suites.base.suite, suites.head.suite];
  const gate = laxerSettings(base.gate, head.gate, matching.matches.length).map((setting) => {
    const [before, after] = [base, head].map(({ gate }) => asText(gate[setting] ?? 'unset'));
    return loosening('the gate was loosened', `gate.${setting} went from ${before} to ${after}.`, 'gate');
  });
  const removed = matching.removed.map(({ id }) => ({
    title: 'cases were removed',
    message: `Case ${id} was removed.`,
    waiver: { case: id },
  }));
  return [
    ...gate,
    ...fewerInputs(plan),
    ...ownReference(plan),
    ...lostTags(plan, filter),
    ...lostLabels(base, head),
    ...removed,
  ];
}

function fewerInputs({ suites: { base, head } }: Plan): Loosening[] {
  if (!base.target) return [];
  const { target } = head;
  if (!target) {
    return [
      loosening(
        'the target was removed',
        'Saved outputs replace the target, so the application no longer runs.',
        'target',
      ),
    ];
  }
  // A target that merely runs another script or prompt has rightly stopped watching the old one.
  const reach = ({ target, folder }: Suite): unknown => [target?.inputs, folder, target?.prompt === undefined];
  if (same(reach(base.suite), reach(head.suite))) return [];
  const dropped = [...base.target.inputFiles().keys()].filter((path) => !target.watches(path));
  // A file that was deleted or moved needs no watching.
  const unwatched = dropped.length > 0 ? head.suite.source.glob(dropped.slice(0, 5000).map(literalGlob)) : [];
  if (unwatched.length === 0) return [];
  return [
    loosening(
      'the target has fewer inputs',
      `A change to ${list(unwatched, 3)} would no longer run the target.`,
      'inputs',
    ),
  ];
}

function ownReference({ suites: { base, head } }: Plan): Loosening[] {
  const isOwn = ({ columns }: Suite): boolean => columns?.output === (columns?.expected ?? 'expected');
  if (isOwn(base.suite) || !isOwn(head.suite)) return [];
  return [
    loosening(
      'the outputs are the references',
      '`columns` reads the output from the column of expected answers.',
      'columns',
    ),
  ];
}

function lostTags({ suites, edited }: Plan, { tags }: CaseFilter): Loosening[] {
  const isCritical = (side: 'base' | 'head', testCase: Case): boolean =>
    suites[side].suite.gate.critical_tags.some((tag) => testCase.tags?.includes(tag));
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
