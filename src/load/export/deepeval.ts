import type { Criterion, Evidence } from '../../model/rubric-schema.js';
import { levelOf, normalise, scaleOf } from '../../model/scale.js';
import { bandOf } from '../lint/anchors.js';
import { READY_MADE } from '../ready-made.js';
import {
  criterionGaps,
  type Exportable,
  type Exported,
  type ExportedSuite,
  type Gap,
  instructions,
  sees,
} from './exported.js';

/** GEval's scores are whole numbers from 0 to this. */
const TOP_SCORE = 10;

const PARAMS = {
  input: 'INPUT',
  output: 'ACTUAL_OUTPUT',
  expected: 'EXPECTED_OUTPUT',
  context: 'CONTEXT',
  tool_calls: 'TOOLS_CALLED',
} as const;

/** A JSON string is also a Python string. */
const python = (text: string): string => JSON.stringify(text);

export function toDeepEval(subject: Exportable): Exported {
  const { rubric, suite } = subject;
  const { criteria, pass_threshold } = rubric;
  const table = (entries: [string, number][]): string => entries.map(([id, n]) => `${python(id)}: ${n}`).join(', ');
  const minimums = criteria.flatMap((criterion): [string, number][] => {
    const least = minimumOf(criterion);
    return least === undefined ? [] : [[criterion.id, least]];
  });
  const text = `"""Written by rubric-gate export. Give \`metrics\` to DeepEval, or call passes() for the rubric's own verdict."""

from deepeval.metrics import GEval
from deepeval.metrics.g_eval import Rubric
from deepeval.test_case import LLMTestCase, SingleTurnParams

MODEL = ${suite?.judge ? python(suite.judge.model) : "None  # DeepEval's default"}
PASS_THRESHOLD = ${pass_threshold}
WEIGHTS = {${table(criteria.map(({ id, weight }) => [id, weight]))}}
MINIMUMS = {${table(minimums)}}

metrics = [
${criteria.map((criterion) => metric(criterion, subject)).join('\n')}
]


def passes(test_case: LLMTestCase) -> bool:
    scores = {metric.name: metric.measure(test_case) for metric in metrics}
    total = sum(weight * scores[name] for name, weight in WEIGHTS.items()) / sum(WEIGHTS.values())
    return round(total, 9) >= PASS_THRESHOLD and all(scores[name] >= least for name, least in MINIMUMS.items())
`;
  const weights: Gap = {
    path: ['rubric', 'pass_threshold'],
    message:
      "DeepEval has no weights: it holds each metric to a threshold of its own, here its min or else the rubric's",
    fix: "For the weighted verdict, call the exported file's passes(test_case).",
  };
  const gaps = criterionGaps(rubric, (criterion, lose) => {
    const rescaled = `${criterion.scale} became 0 to ${TOP_SCORE}, the widest scale that GEval has`;
    if (scaleOf(criterion).high > TOP_SCORE) lose('scale', rescaled, 'Reword any text that names a score.');
    const lacking = (['expected', 'context', 'tool_calls', 'messages'] as const).filter(
      (field) =>
        sees(criterion, field) &&
        !paramsOf(criterion, suite).some((param) => param === field) &&
        (suite ? suite.cases.some((testCase) => testCase[field] !== undefined) : criterion.evidence),
    );
    const message = `the judge is not shown ${lacking.join(' or ')}: GEval reads one turn, and only fields that every case has`;
    if (lacking.length > 0)
      lose('evidence', message, 'Extend evaluation_params, or use ConversationalGEval for messages.');
  });
  return { text, gaps: criteria.length > 1 ? [weights, ...gaps] : gaps };
}

function minimumOf(criterion: Criterion): number | undefined {
  return criterion.min === undefined ? undefined : normalise(levelOf(criterion.min), scaleOf(criterion));
}

/** GEval refuses a test case that lacks one of its parameters. A ready-made criterion means nothing without those it needs. */
function paramsOf(criterion: Criterion, suite?: ExportedSuite): (keyof typeof PARAMS)[] {
  const alwaysThere = (field: Evidence): boolean =>
    field === 'input' ||
    field === 'output' ||
    (criterion.use !== undefined && READY_MADE[criterion.use].needs.includes(field)) ||
    (suite ? suite.cases.every((testCase) => testCase[field] !== undefined) : criterion.evidence !== undefined);
  const fields = (Object.keys(PARAMS) as (keyof typeof PARAMS)[]).filter((f) => sees(criterion, f) && alwaysThere(f));
  return fields.length > 0 ? fields : ['output'];
}

function metric(
  criterion: Criterion,
  { rubric: { pass_threshold }, suite, passages = ['context'] }: Exportable,
): string {
  // Once it has steps, GEval no longer shows the judge `criteria`, so the description is the first step too.
  const steps = instructions(criterion, suite);
  const items = (lines: string[]): string => lines.map((line) => `\n            ${line},`).join('');
  const rubric = bands(criterion).map(
    ({ low, high, text }) => `Rubric(score_range=(${low}, ${high}), expected_outcome=${python(text)})`,
  );
  const params = paramsOf(criterion, suite).flatMap((field) =>
    field === 'context' ? passages.map((kind) => kind.toUpperCase()) : PARAMS[field],
  );
  return `    GEval(
        name=${python(criterion.id)},
        criteria=${python(steps[0] ?? '')},
        evaluation_steps=[${items(steps.map(python))}
        ],
        rubric=[${items(rubric)}
        ],
        evaluation_params=[${params.map((name) => `SingleTurnParams.${name}`).join(', ')}],
        threshold=${minimumOf(criterion) ?? pass_threshold},
        model=MODEL,
    ),`;
}

interface Outcome {
  low: number;
  high: number;
  text: string;
}

/** The anchors as GEval wants them: apart, and covering both ends, since it takes its scale from them. */
function bands(criterion: Criterion): Outcome[] {
  const scale = scaleOf(criterion);
  const rescale = (level: number): number =>
    scale.high > TOP_SCORE ? Math.round(normalise(level, scale) * TOP_SCORE) : level;
  const anchors = Object.entries(criterion.anchors ?? {}).flatMap(([key, text]) => {
    const band = bandOf(key, scale);
    return band ? [{ low: rescale(band.low), high: rescale(band.high), text }] : [];
  });
  const [low, high] = [rescale(scale.low), rescale(scale.high)];
  if (!anchors.some((band) => band.low === low)) anchors.push({ low, high: low, text: 'Does not meet the criterion.' });
  if (!anchors.some((band) => band.high === high)) anchors.push({ low: high, high, text: 'Meets the criterion.' });

  const apart: Outcome[] = [];
  for (const band of anchors.sort((a, b) => a.low - b.low || a.high - b.high)) {
    const last = apart.at(-1);
    if (last && band.high <= last.high) last.text += ` Or: ${band.text}`;
    else apart.push({ ...band, low: Math.max(band.low, (last?.high ?? -1) + 1) });
  }
  return apart;
}
