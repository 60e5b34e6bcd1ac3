import { answerHash, caseKey, wholeAnswer } from '../base/identity.js';
import type { Sample, SuiteRecord } from '../base/record.js';
import type { RecordFolder } from '../base/record-folder.js';
import { type Column, columnsFor, sampleOf, usualResult } from '../base/samples.js';
import { batched } from '../core/batch.js';
import type { Llm } from '../llm/llm.js';
import { reached } from '../measure/gauges.js';
import { type Measurement, measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Task } from '../measure/task.js';
import type { Result } from '../model/report.js';
import { hasTag } from '../plan/match.js';
import type { Policy } from '../plan/policy.js';
import { type Watch, Watched } from './watched.js';

/** Past these shares of the cases, a content filter or a crash is an outage, and not a few awkward cases. */
const MOST = { filtered: 0.1, crashed: 0.5 };

/** The judge or the target gave no answer, so the run can say nothing. */
export class Outage extends Error {
  constructor(readonly failed: Measurement[]) {
    super(failed[0]?.failure?.message);
  }
}

const isLost = ({ failure }: Measurement): boolean => failure !== undefined && !(failure.failure in MOST);

/** Throws `Outage` if a case has no result, unless it is one of a few that crashed or that a content filter refused. */
export function requireAnswers(measurements: readonly Measurement[]): void {
  const failed = measurements.filter(({ failure }) => failure);
  const isCommon = ([kind, share]: [string, number]): boolean =>
    failed.filter(({ failure }) => failure?.failure === kind).length > share * measurements.length;
  if (failed.some(isLost) || Object.entries(MOST).some(isCommon)) throw new Outage(failed);
}

/** Measurements that have not been made before, in this run or any other. */
export class FreshDraws {
  private made = 0;

  constructor(private readonly llm: Llm) {}

  /** A task may be listed several times. A few failures get a second try, so that one timeout does not lose the run. */
  async of(tasks: readonly Task[]): Promise<Measurement[]> {
    const first = await this.draw(tasks);
    const failed = first.filter(({ failure }) => failure && failure.failure !== 'filtered');
    if (failed.length === 0 || failed.length > Math.max(1, tasks.length / 2)) return first;
    const second = await this.draw(failed.map(({ task }) => task));
    return first.map((measurement) => second[failed.indexOf(measurement)] ?? measurement);
  }

  private draw(tasks: readonly Task[]): Promise<Measurement[]> {
    const requests = tasks.map((task) => ({ task, draw: { sample: `monitor ${this.llm.epoch} ${this.made++}` } }));
    return measure(requests, this.llm);
  }
}

/** Makes one suite's trials during one run. */
export class SuiteSampler implements Watch {
  readonly columns: Column[];
  readonly cases: Watched<Measurement>[];
  private readonly draw = batched(async (tasks: Task[]) => {
    const made = await this.draws.of(tasks);
    if (made.some(isLost)) throw new Outage(made.filter(isLost));
    return made;
  });

  constructor(
    private readonly ready: PreparedSuite,
    readonly first: readonly Measurement[],
    readonly policy: Policy,
    private readonly draws: FreshDraws,
    private readonly folder: RecordFolder,
  ) {
    const results = first.map(({ result }) => result);
    this.columns = columnsFor(ready.suite, results);
    this.cases = first.flatMap((measurement) => {
      const { task, result, answered, failure } = measurement;
      if (failure?.failure === 'filtered') return [];
      const facts = {
        id: task.testCase.id,
        key: caseKey(ready, task.testCase),
        critical: hasTag(task.testCase, policy.criticalTags),
        live: task.target !== undefined,
        certain: !task.target && !(task.rubric && reached(result, 'judge')),
        saved: task.target ? undefined : answerHash(answered),
      };
      return new Watched(facts, measurement, this.columns, () => this.draw(task));
    });
  }

  readonly resultOf = (samples: readonly Sample[]): Result => usualResult(samples, this.columns, this.ready.suite);

  async replay(record: SuiteRecord, cases: Watched[], times: number): Promise<Sample[][]> {
    const tasks = this.recordedTasks(record);
    const replayOne = async (task?: Task): Promise<Sample[]> => {
      const made = await Promise.all(task ? Array.from({ length: times }, () => this.draw(task)) : []);
      return made.map(({ result }) => sampleOf(result, this.columns));
    };
    return Promise.all(cases.map(({ facts }) => replayOne(tasks.get(facts.id))));
  }

  /** A record's answers to these cases as results, for a report to show. No judge is called. */
  unjudged(record: SuiteRecord, cases: Watched[]): Promise<Measurement[]> {
    const tasks = this.recordedTasks(record);
    return this.draws.of(
      cases.flatMap(({ facts }) => tasks.get(facts.id) ?? []).map((task) => ({ ...task, rubric: undefined })),
    );
  }

  /** By case id. */
  private recordedTasks(record: SuiteRecord): Map<string, Task> {
    const answers = this.folder.answersOf(record);
    const tasks = this.first.flatMap(({ task }): [string, Task][] => {
      const answer = answers.get(task.testCase.id);
      const testCase = answer && { ...task.testCase, ...wholeAnswer(answer) };
      return testCase ? [[testCase.id, { ...task, target: undefined, testCase }]] : [];
    });
    return new Map(tasks);
  }
}
