// Edits that take away something that the judge was shown.
import { list } from '../core/text.js';
import { visibleFields } from '../judge/evidence.js';
import { rubricFor } from '../judge/rubric-for.js';
import { type Criterion, EVIDENCE, type Evidence } from '../model/rubric-schema.js';
import type { Case, Suite, TextFile } from '../model/suite.js';
import type { Plan } from '../plan/plan.js';
import { type Loosening, loosening } from './loosening.js';

export function lostEvidence({ suites, edited }: Plan): Loosening[] {
  const [base, head] = [suites.base.suite, suites.head.suite];
  const found = new Map<string, Loosening>();
  const report = (message: string, change: string): unknown =>
    found.set(message, loosening('the judge sees less', message, change));
  for (const cases of edited) {
    const [before, after] = [rubricFor(base, cases.base), rubricFor(head, cases.head)];
    for (const old of before?.criteria ?? []) {
      const now = after?.criteria.find(({ id }) => id === old.id);
      if (!now) continue;
      const hidden = shown(old, base, cases.base).filter((field) => !allowed(now).includes(field));
      if (hidden.length > 0)
        report(`The judge no longer sees the ${list(hidden)} for ${old.id}.`, `evidence:${old.id}`);
      const lost = (field: Evidence): boolean =>
        visibleFields(cases.base, allowed(now)).includes(field) && !visibleFields(cases.head).includes(field);
      if (lost('expected')) report(`Case ${cases.head.id} no longer has an "expected".`, 'expected');
      // Without a target, a case's context is part of its saved answer.
      if (head.target && lost('context') && head.context.length === 0)
        report(`Case ${cases.head.id} no longer has a context.`, 'context');
    }
  }
  const dropped = head.judge ? droppedDocuments(base, head) : [];
  if (dropped.length > 0) report(`The judge is no longer given ${list(dropped, 3)}.`, 'context');
  return [...found.values()];
}

function allowed({ evidence }: Criterion): readonly Evidence[] {
  return evidence ?? EVIDENCE;
}

function shown(criterion: Criterion, suite: Suite, testCase: Case): Evidence[] {
  const context = suite.context.length > 0 ? suite.context.map(({ text }) => text) : testCase.context;
  // What a target will answer with is not known here, but a criterion that names a field is known to need it.
  return suite.target && criterion.evidence
    ? criterion.evidence
    : visibleFields({ ...testCase, context, output: '' }, allowed(criterion));
}

/** An edited, renamed or merged document is still given. One that is emptied, or left out with none in its place, is not. */
function droppedDocuments(base: Suite, head: Suite): string[] {
  const [before = [], after = []] = [base, head].map(({ context }) => context.filter(({ text }) => text.trim()));
  const remains = ({ path, text }: TextFile): boolean =>
    after.some((other) => other.path === path || other.text.includes(text.trim()));
  return after.length < before.length ? before.filter((file) => !remains(file)).map(({ path }) => path) : [];
}
