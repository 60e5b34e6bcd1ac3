import type { VNode } from 'preact';
import { type Score, scoreJudgement } from '../../judge/score.js';
import type { Criterion, Rubric } from '../../model/rubric-schema.js';
import { scaleOf } from '../../model/scale.js';
import { Badge } from '../../report/page/parts.js';
import { numberOr } from './fields.js';

/** What was typed for each criterion. The key names its scale too, since a 4 means nothing on another. */
export type Entries = Record<string, string>;

const keyOf = ({ id, scale }: Criterion): string => `${id} ${scale}`;
const rounded = (value: number): number => Number(value.toFixed(4));

/** A score between two levels is allowed, since a run weights and averages what the judge gives. */
function levelIn(entries: Entries, criterion: Criterion): number | undefined {
  const { low, high } = scaleOf(criterion);
  const level = numberOr(entries[keyOf(criterion)] ?? '');
  return typeof level === 'number' && level >= low && level <= high ? level : undefined;
}

function scoreOf(rubric: Rubric, entries: Entries): Score | undefined {
  const scored = rubric.criteria.flatMap((criterion) => {
    const raw = levelIn(entries, criterion);
    return raw === undefined ? [] : [[criterion.id, { raw, chosen: raw, reason: '', method: 'chosen' }] as const];
  });
  if (scored.length < rubric.criteria.length) return undefined;
  return scoreJudgement(rubric, { criteria: Object.fromEntries(scored), model: '' });
}

function Working({ rubric, score }: { rubric: Rubric; score: Score }): VNode {
  const weights = rounded(rubric.criteria.reduce((sum, { weight }) => sum + weight, 0));
  const rows = rubric.criteria.flatMap((criterion) => {
    const result = score.criteria[criterion.id];
    return result ? [{ ...criterion, ...scaleOf(criterion), ...result }] : [];
  });
  const sum = rows.map((row) => rounded(row.weight * row.score)).join(' + ');
  // Rounding must not show a score that misses the threshold as equal to it.
  const total = rounded(score.score) === rubric.pass_threshold ? score.score : rounded(score.score);
  return (
    <>
      <div class={`callout tight ${score.verdict === 'pass' ? 'good' : 'bad'}`}>
        <p class="row">
          <strong class="total">{total}</strong>
          <Badge tone={score.verdict === 'pass' ? 'good' : 'bad'}>
            {score.verdict === 'pass' ? 'The case passes' : 'The case fails'}
          </Badge>
        </p>
        <p>
          The score {score.score >= rubric.pass_threshold ? 'reaches' : 'is below'} the threshold of{' '}
          {rubric.pass_threshold}.
        </p>
        {rows.map(
          ({ id, min, missed_min }) => missed_min && <p class="text">{`${id} is below its minimum of ${min}.`}</p>,
        )}
      </div>
      <dl class="working">
        {rows.map(({ id, kind, low, high, raw, weight, score: share }) => (
          <>
            <dt class="text">{id}</dt>
            <dd class="code">
              {kind === 'pass_fail' ? raw : `(${raw} − ${low}) ÷ (${high} − ${low})`} × {weight} ={' '}
              {rounded(weight * share)}
            </dd>
          </>
        ))}
        <dt class="quiet">Score</dt>
        <dd class="code">
          {weights === 1 ? sum : `(${sum}) ÷ ${weights}`} = {total}
        </dd>
      </dl>
    </>
  );
}

interface Props {
  rubric: Rubric | undefined;
  entries: Entries;
  onEntries(entries: Entries): void;
}

function Entry({ criterion, entries, onEntries }: Omit<Props, 'rubric'> & { criterion: Criterion }): VNode {
  const { kind, low, high } = scaleOf(criterion);
  const value = entries[keyOf(criterion)] ?? '';
  const isOff = value.trim() !== '' && levelIn(entries, criterion) === undefined;
  const shared = {
    value,
    'aria-label': `Score for ${criterion.id}`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void =>
      onEntries({ ...entries, [keyOf(criterion)]: currentTarget.value }),
  };
  return (
    <div class="tight">
      <span class="label text">{criterion.id}</span>
      {kind === 'pass_fail' ? (
        <select {...shared}>
          <option value="">Choose</option>
          <option value="1">pass</option>
          <option value="0">fail</option>
        </select>
      ) : (
        <input {...shared} inputMode="decimal" placeholder={`${low} to ${high}`} aria-invalid={isOff} />
      )}
      {isOff && <span class="toned small bad">{`Enter ${low} to ${high}.`}</span>}
    </div>
  );
}

export function CalculatorPanel({ rubric, entries, onEntries }: Props): VNode {
  if (!rubric) return <p class="quiet">The calculator appears once there is a rubric with no errors.</p>;
  const score = scoreOf(rubric, entries);
  return (
    <div class="stack scrolled own-undo">
      <div class="scores">
        {rubric.criteria.map((criterion) => (
          <Entry criterion={criterion} entries={entries} onEntries={onEntries} />
        ))}
      </div>
      <section class="stack" aria-label="Result" aria-live="polite">
        {score ? (
          <Working rubric={rubric} score={score} />
        ) : (
          <p class="quiet">Give each criterion a score, to see whether such a case would pass.</p>
        )}
      </section>
    </div>
  );
}
