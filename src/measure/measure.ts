import type { Inspection, Inspector } from '../checks/inspector.js';
import { type Draw, type Failure, failed } from '../core/outcome.js';
import { asText } from '../core/text.js';
import { type Judgement, judgeCase } from '../judge/judge.js';
import { rubricFor } from '../judge/rubric-for.js';
import { scoreJudgement } from '../judge/score.js';
import type { Llm } from '../llm/llm.js';
import type { JudgeSettings } from '../model/judge-schema.js';
import { outputOf, toolCallsOf, turnsOf } from '../model/message.js';
import { figuresOf } from '../model/metric.js';
import type { Layer, Result } from '../model/report.js';
import type { Rubric } from '../model/rubric-schema.js';
import type { Answer, Case, TextFile } from '../model/suite.js';
import type { Target } from '../targets/target.js';
import type { PreparedSuite } from './prepared-suite.js';

/** A case with all that measuring it takes. The data and the ruler may come from different sides. */
export interface Task {
  testCase: Case;
  target?: Target;
  context: TextFile[];
  inspector: Inspector;
  rubric?: Rubric;
  settings?: JudgeSettings;
}

export interface MeasureRequest {
  task: Task;
  draw: Draw;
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
/** A live answer replaces all of a saved one. Messages and context are inputs too, so they stay. */
const NO_ANSWER: Answer = {
  output: undefined,
  error: undefined,
  tool_calls: undefined,
  latency_ms: undefined,
  cost_usd: undefined,
};

export function taskOf({ suite, inspector, target }: PreparedSuite, testCase: Case): Task {
  const { context, judge: settings } = suite;
  return { testCase, target, context, inspector, rubric: rubricFor(suite, testCase), settings };
}

/** outputs → schema and checks → judge. A case stops at the first layer that it fails. */
export async function measure(requests: readonly MeasureRequest[], llm: Llm): Promise<Measurement[]> {
  const all = requests.map(({ task, draw }): Measurement => ({ task, draw, answered: task.testCase, result: PENDING }));
  await inGroups(all, ({ task }) => task.target, getOutputs);
  await inGroups(all, ({ task, failure }) => (failure ? undefined : task.inspector), inspect);
  const passing = all.filter(({ task, result }) => task.rubric && result.verdict === 'pass');
  await Promise.all(passing.map((measurement) => judge(measurement, llm)));
  return all;
}

/** A judged measurement's result, as it would be with this judgement. */
export function resultWith({ task, result }: Measurement, judgement: Judgement): Result {
  const scored = scoreJudgement(task.rubric as Rubric, judgement);
  return { ...result, ...scored, stopped_at: scored.verdict === 'pass' ? null : 'judge' };
}

async function inGroups<Key>(
  measurements: readonly Measurement[],
  keyOf: (measurement: Measurement) => Key | undefined,
  work: (key: Key, group: Measurement[]) => Promise<void>,
): Promise<void> {
  const groups = new Map<Key, Measurement[]>();
  for (const measurement of measurements) {
    const key = keyOf(measurement);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(measurement);
    else groups.set(key, [measurement]);
  }
  await Promise.all([...groups].map(([key, group]) => work(key, group)));
}

async function getOutputs(target: Target, group: Measurement[]): Promise<void> {
  const outcomes = await Promise.all(
    target.generate(group.map(({ task, draw }) => ({ testCase: task.testCase, draw }))),
  );
  for (const [index, outcome] of outcomes.entries()) {
    const measurement = group[index] as Measurement;
    if (failed(outcome)) {
      fail(measurement, 'output', outcome);
    } else {
      measurement.answered = { ...measurement.answered, ...NO_ANSWER, ...outcome.value };
      measurement.outputEpoch = outcome.epoch;
    }
  }
}

async function inspect(inspector: Inspector, group: Measurement[]): Promise<void> {
  const inspections = await inspector.inspect(group.map(({ answered }) => answered));
  for (const [index, measurement] of group.entries()) {
    const { stoppedAt, reason, checks, error } = inspections[index] as Inspection;
    const output = outputOf(measurement.answered) ?? measurement.answered.output;
    const toolCalls = toolCallsOf(measurement.answered);
    measurement.result = {
      verdict: stoppedAt ? 'fail' : 'pass',
      stopped_at: stoppedAt,
      score: stoppedAt ? 0 : 1,
      reason,
      criteria: NO_CRITERIA,
      checks,
      output: output === undefined ? undefined : asText(output),
      tool_calls: toolCalls.length > 0 ? asText(toolCalls) : undefined,
      messages: measurement.answered.messages && turnsOf(measurement.answered.messages),
      context: measurement.answered.context,
      metrics: figuresOf(measurement.answered),
    };
    if (error) fail(measurement, 'checks', { failure: 'error', message: error });
  }
}

async function judge(measurement: Measurement, llm: Llm): Promise<void> {
  const { rubric, context, settings, inspector } = measurement.task;
  if (!rubric || !settings) throw new Error('a rubric without a judge got past validation');
  const request = { testCase: measurement.answered, rubric, context, settings, inspector };
  const outcome = await judgeCase(llm, request, measurement.draw);
  if (failed(outcome)) return fail(measurement, 'judge', outcome);
  measurement.judgement = outcome.value;
  measurement.judgeEpoch = outcome.epoch;
  measurement.result = resultWith(measurement, outcome.value);
}

function fail(measurement: Measurement, layer: Layer, failure: Failure): void {
  measurement.failure = failure;
  measurement.result = {
    ...measurement.result,
    verdict: 'error',
    stopped_at: layer,
    score: null,
    reason: failure.message,
  };
}
