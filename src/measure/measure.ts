// outputs → schema and checks → judge. A case stops at the first layer that it fails.
import type { Inspection } from '../checks/inspector.js';
import { batched, groupBy } from '../core/batch.js';
import { type Draw, type Failure, failed } from '../core/outcome.js';
import { asText } from '../core/text.js';
import { type Asker, judgeCase } from '../judge/judge.js';
import type { Judgement } from '../judge/judgement.js';
import { scoreJudgement } from '../judge/score.js';
import { outputOf, shownCalls } from '../model/message.js';
import { figuresOf } from '../model/metric.js';
import type { CriterionResult, Layer, Result } from '../model/report.js';
import type { Rubric } from '../model/rubric-schema.js';
import type { Case } from '../model/suite.js';
import { shownMessages } from '../model/turns.js';
import type { Generated } from '../targets/types.js';
import { type Task, withAnswer } from './task.js';

export interface MeasureRequest {
  task: Task;
  draw: Draw;
  /** For a new judgement of the output that `draw` names. */
  judgeDraw?: Draw;
}

export interface Measurement extends MeasureRequest {
  /** The case with its output in place. */
  answered: Case;
  result: Result;
  judgement?: Judgement;
  failure?: Failure;
  /** The runs that made the output and the judgement, where they were paid for. */
  outputEpoch?: string;
  judgeEpoch?: string;
  /** How head's work may have reached base when it made this output. */
  exposure?: string;
  recorded?: boolean;
}

const NO_CRITERIA: Result['criteria'] = Object.freeze({});
const PENDING: Result = {
  verdict: 'error',
  stopped_at: null,
  score: null,
  reason: '',
  criteria: NO_CRITERIA,
  checks: [],
};

export async function measure(requests: readonly MeasureRequest[], llm: Asker): Promise<Measurement[]> {
  if (requests.some(({ task }) => task.target || task.rubric)) return Promise.all(measureEach(requests, llm));
  // With nothing to wait for, a promise for each of 200,000 rows would only take time and memory.
  return inspectAll(requests.map(begin));
}

/** A promise for each request. An output is checked and judged as it arrives, without waiting for the others. */
export function measureEach(requests: readonly MeasureRequest[], llm: Asker): Promise<Measurement>[] {
  const all = requests.map(begin);
  const answers = new Map<Measurement, Promise<Generated> | undefined>();
  for (const [target, group] of groupBy(all, ({ task }) => task.target)) {
    const made = target.generate(group.map(({ task, draw }) => ({ testCase: task.testCase, draw })));
    for (const [index, measurement] of group.entries()) answers.set(measurement, made[index]);
  }
  const inspect = batched(inspectAll);
  return all.map(async (measurement) => {
    const outcome = await answers.get(measurement);
    if (outcome?.exposure) measurement.exposure = outcome.exposure;
    if (outcome?.recorded) measurement.recorded = true;
    if (outcome && failed(outcome)) return fail(measurement, 'output', outcome);
    if (outcome) {
      measurement.answered = withAnswer(measurement.answered, outcome.value);
      measurement.outputEpoch = outcome.epoch;
    }
    await inspect(measurement);
    return measurement.task.rubric && measurement.result.verdict === 'pass' ? judge(measurement, llm) : measurement;
  });
}

/** Has the judge score an output. One that the schema or a check stopped keeps its verdict, and gains the scores. */
export async function judge(measurement: Measurement, llm: Asker): Promise<Measurement> {
  const { task, answered, result, draw, judgeDraw = draw } = measurement;
  const { rubric, context, settings, inspector } = task;
  if (!rubric || !settings) throw new Error('a rubric without a judge got past validation');
  const outcome = await judgeCase(llm, { testCase: answered, rubric, context, settings, inspector }, judgeDraw);
  if (failed(outcome)) return fail(measurement, 'judge', outcome);
  measurement.judgement = outcome.value;
  measurement.judgeEpoch = outcome.epoch;
  const judged = resultWith(measurement, outcome.value);
  measurement.result = result.verdict === 'pass' ? judged : { ...result, criteria: judged.criteria };
  return measurement;
}

/** A measurement's result by this judgement alone. */
export function resultWith({ task, result }: Measurement, judgement: Judgement): Result {
  const rubric = task.rubric as Rubric;
  const scored = scoreJudgement(rubric, judgement);
  for (const { id, critical, min } of rubric.criteria) {
    const own = scored.criteria[id] as CriterionResult;
    if (critical && (min === undefined ? own.score < rubric.pass_threshold : own.missed_min)) own.critical = true;
  }
  return { ...result, ...scored, stopped_at: scored.verdict === 'pass' ? null : 'judge' };
}

function begin({ task, draw, judgeDraw }: MeasureRequest): Measurement {
  return { task, draw, judgeDraw, answered: task.testCase, result: PENDING };
}

async function inspectAll(measurements: Measurement[]): Promise<Measurement[]> {
  const groups = [...groupBy(measurements, ({ task }) => task.inspector)];
  await Promise.all(
    groups.map(async ([inspector, group]) => {
      const inspections = await inspector.inspect(group.map(({ answered }) => answered));
      for (const [index, measurement] of group.entries()) record(measurement, inspections[index] as Inspection);
    }),
  );
  return measurements;
}

function record(measurement: Measurement, { stoppedAt, reason, checks, error }: Inspection): void {
  const { answered } = measurement;
  const output = outputOf(answered) ?? answered.output;
  const toolCalls = shownCalls(answered);
  const result: Result = {
    verdict: stoppedAt ? 'fail' : 'pass',
    stopped_at: stoppedAt,
    score: stoppedAt ? 0 : 1,
    reason,
    criteria: NO_CRITERIA,
    checks,
    output: output === undefined ? undefined : asText(output),
  };
  const metrics = figuresOf(answered);
  if (toolCalls) result.tool_calls = asText(toolCalls);
  const messages = shownMessages(answered);
  if (messages) result.messages = messages;
  if (answered.context) result.context = answered.context;
  if (metrics) result.metrics = metrics;
  measurement.result = result;
  if (error) fail(measurement, 'checks', { failure: 'error', message: error });
}

function fail(measurement: Measurement, layer: Layer, failure: Failure): Measurement {
  measurement.failure = failure;
  measurement.result = {
    ...measurement.result,
    verdict: 'error',
    stopped_at: layer,
    score: null,
    reason: failure.message,
  };
  return measurement;
}
