import { answerHash, caseKey, wholeAnswer } from '../base/identity.js';
import type { Sample, SuiteRecord } from '../base/record.js';
import type { RecordFolder } from '../base/record-folder.js';
import { type Column, columnsFor, sampleOf } from '../base/samples.js';
import type { Llm } from '../llm/llm.js';
import { reached } from '../measure/gauges.js';
import { type Measurement, measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Task } from '../measure/task.js';
import type { Result } from '../model/report.js';
import type { Case } from '../model/suite.js';
import type { Sampler, Watched } from './watched.js';

/** A content filter that refuses more of the cases than this is an outage, and not a few awkward cases. */
const MOST_FILTERED = 0.1;

/** The judge or the target gave no answer, so the run can say nothing. */
export class Outage extends Error {
  constructor(readonly failed: Measurement[]) {
    super(failed[0]?.failure?.message);
  }
}

const isFiltered = ({ failure }: Measurement): boolean => failure?.failure === 'filtered';
const isLost = (measurement: Measurement): boolean => measurement.failure !== undefined && !isFiltered(measurement);

/** Throws `Outage` if a case failed to get a result, unless it is one of a few that a content filter refused. */
export function requireAnswers(measurements: readonly Measurement[]): void {
  const failed = measurements.filter(({ failure }) => failure);
  if (failed.some(isLost) || failed.length > MOST_FILTERED * measurements.length) throw new Outage(failed);
}

/** Measurements that have not been made before, in this run or any other. */
export class FreshDraws {
  private made = 0;

  constructor(private readonly llm: Llm) {}

  /** A task may be listed several times. A few failures get a second try, so that one timeout does not lose the run. */
  async of(tasks: readonly Task[]): Promise<Measurement[]> {
    const first = await this.draw(tasks);
    const lost = first.filter(isLost);
    if (lost.length === 0 || lost.length > Math.max(1, tasks.length / 2)) return first;
    const second = await this.draw(lost.map(({ task }) => task));
    return first.map((measurement) => (isLost(measurement) ? (second.shift() as Measurement) : measurement));
  }

  private draw(tasks: readonly Task[]): Promise<Measurement[]> {
    const requests = tasks.map((task) => ({ task, draw: { sample: `monitor ${this.llm.epoch} ${this.made++}` } }));
    return measure(requests, this.llm);
  }
}

/** Draws one suite's samples during one run, and keeps the measurement behind each. */
export class SuiteSampler implements Sampler {
  readonly columns: Column[];
  readonly cases: Watched[];
  private readonly made = new Map<Watched, [Measurement, ...Measurement[]]>();

  constructor(
    readonly ready: PreparedSuite,
    readonly first: readonly Measurement[],
    private readonly draws: FreshDraws,
    readonly folder: RecordFolder,
  ) {
    const results = first.map(({ result }) => result);
    this.columns = columnsFor(ready.suite, results);
    this.cases = first.flatMap((measurement) => {
      const { task, result, answered, failure } = measurement;
      if (failure) return [];
      const watched = {
        id: task.testCase.id,
        key: caseKey(ready, task.testCase),
        critical: this.isCritical(task.testCase, result),
        certain: !task.target && !(task.rubric && reached(result, 'judge')),
        saved: task.target ? undefined : answerHash(answered),
        samples: [sampleOf(result, this.columns)],
      };
      this.made.set(watched, [measurement]);
      return watched;
    });
  }

  measurementsOf(watched: Watched): [Measurement, ...Measurement[]] {
    return this.made.get(watched) as [Measurement, ...Measurement[]];
  }

  async extend(requests: { watched: Watched; samples: number }[]): Promise<void> {
    const wanted: Watched[] = [];
    for (const { watched, samples } of requests) {
      for (let have = watched.samples.length; have < samples; have++) {
        if (watched.certain) watched.samples.push(watched.samples[0] as Sample);
        else wanted.push(watched);
      }
    }
    const made = await this.measure(wanted.map((watched) => this.measurementsOf(watched)[0].task));
    for (const [index, watched] of wanted.entries()) {
      const measurement = made[index] as Measurement;
      watched.samples.push(sampleOf(measurement.result, this.columns));
      if (!measurement.failure) this.measurementsOf(watched).push(measurement);
    }
  }

  async replay(record: SuiteRecord, cases: Watched[], times: number): Promise<Sample[][]> {
    const tasks = this.recordedTasks(record, cases);
    const replayOne = async (task?: Task): Promise<Sample[]> =>
      (await this.measure(task ? Array(times).fill(task) : [])).map(({ result }) => sampleOf(result, this.columns));
    return Promise.all(cases.map((watched) => replayOne(tasks.get(watched))));
  }

  /** A record's answers as results, for a report to show. No judge is called. */
  async unjudged(record: SuiteRecord, cases: Watched[]): Promise<[Watched, Result][]> {
    const tasks = [...this.recordedTasks(record, cases)];
    const made = await this.draws.of(tasks.map(([, task]) => ({ ...task, rubric: undefined })));
    return tasks.map(([watched], index) => [watched, (made[index] as Measurement).result]);
  }

  private recordedTasks(record: SuiteRecord, cases: Watched[]): Map<Watched, Task> {
    const answers = this.folder.answersOf(record);
    const tasks = new Map<Watched, Task>();
    for (const watched of cases) {
      const [answer, [{ task }]] = [answers.get(watched.id), this.measurementsOf(watched)];
      if (answer)
        tasks.set(watched, { ...task, target: undefined, testCase: { ...task.testCase, ...wholeAnswer(answer) } });
    }
    return tasks;
  }

  private async measure(tasks: Task[]): Promise<Measurement[]> {
    const made = tasks.length > 0 ? await this.draws.of(tasks) : [];
    if (made.some(isLost)) throw new Outage(made.filter(isLost));
    return made;
  }

  private isCritical({ tags = [] }: Case, { checks }: Result): boolean {
    const { critical_tags } = this.ready.suite.gate;
    return tags.some((tag) => critical_tags.includes(tag)) || checks.some(({ critical }) => critical);
  }
}
