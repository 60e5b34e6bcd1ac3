import type { VNode } from 'preact';
import { ownValue } from '../../../core/json.js';
import type { CaseReport, SuiteReport } from '../../../model/report.js';
import { LabelBar } from '../../label/browser/label-bar.js';
import { QuestionView } from '../../label/browser/question.js';
import { blankRow, evidenceOf, fieldsFrom, type LabelRow, labelId } from '../../label/label-file.js';
import { questionsFor } from '../../label/questions.js';
import { criterionOf } from '../../outline/cases.js';
import { shellWord } from '../../outline/paste.js';
import { Listing } from '../../page/blocks.js';
import { Fold } from '../../page/text.js';
import { useSuite } from './suite-context.js';

const TITLE = 'The judge is wrong here';

/** The row for a label of head's output, unless the report holds only part of what the judge was given. */
export function rowFor(item: CaseReport | undefined, suite: SuiteReport): LabelRow | undefined {
  if (!item?.head || item.abridged || item.scored_by) return undefined;
  const evidence = evidenceOf(item, item.head);
  return blankRow(labelId(item.id, evidence), { ...fieldsFrom(evidence), tags: item.tags }, suite.criteria);
}

/** Turns a reviewer's disagreement with the judge, about head's output, into a label. */
export function Correction({ item }: { item: CaseReport }): VNode | null {
  const { suite, labels } = useSuite();
  const { head } = item;
  if (!head || Object.keys(head.criteria).length === 0) return null;
  const row = rowFor(item, suite);
  if (!row) {
    return (
      <Fold summary={TITLE}>
        {() => (
          <>
            <p>
              A label must be for just what the judge was given, and this report does not hold all of it. Label it with:
            </p>
            <Listing text={['rubric-gate', 'label', suite.file, '--case', item.id].map(shellWord).join(' ')} />
          </>
        )}
      </Fold>
    );
  }
  const given = labels.labelsOf(row);
  if (Object.keys(given).length === 0) {
    return (
      <p>
        <button type="button" onClick={() => labels.set(row, { verdict: head.verdict === 'pass' ? 'fail' : 'pass' })}>
          {TITLE}
        </button>
      </p>
    );
  }
  return (
    <div class="card stack">
      <div class="row spread">
        <h3>
          Your label <span class="quiet">Scores for the criteria are optional.</span>
        </h3>
        <button type="button" onClick={() => labels.set(row, {})}>
          Remove
        </button>
      </div>
      {questionsFor(suite.criteria.filter((criterion) => criterionOf(head, criterion.id))).map((question) => (
        <QuestionView
          question={question}
          score={ownValue(given, question.id)}
          onScore={(score) => labels.set(row, { ...given, [question.id]: score })}
        />
      ))}
      <p class="quiet small">If the suite has a file of labels already, merge it before you download.</p>
      <LabelBar store={labels} />
    </div>
  );
}
