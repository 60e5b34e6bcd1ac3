import { asBadSetting } from '../core/bad-setting.js';
import { messageOf } from '../core/errors.js';
import { digest } from '../core/hash.js';
import { canonical } from '../core/json.js';
import type { Failure } from '../core/outcome.js';
import type { Problem } from '../core/problem.js';
import { type Mask, secretMasker } from '../core/secrets.js';
import { clip } from '../core/text.js';
import { isFields } from '../core/values.js';
import type { Check } from '../model/check.js';
import { showsCalls } from '../model/message.js';
import type { Case, Suite } from '../model/suite.js';
import { AnswerView } from './answer-view.js';
import { checkIds } from './check-id.js';
import { definitionOf, isCritical } from './check-schema.js';
import type { Test, Verdict } from './definition.js';
import { Checklist, concluded, failureOf, type Inspection, resultOf, type Step } from './inspection.js';
import type { CompiledSchema } from './json-schema.js';
import { type Detector, masking } from './masking.js';
import { PreparedChecks } from './prepared-checks.js';
import type { ScorerOptions } from './scorer-program.js';
import { mapInTime, TIME_LIMIT_SECONDS } from './time-limit.js';
import { checksOf, validateChecks } from './validate.js';

export type { Inspection };

/** After this many overruns a check is given up, so that a bad pattern costs seconds and not hours. */
const MOST_OVERRUNS = 3;
const LONGEST_ERROR = 500;

function overrun(step: Step | undefined): string {
  const advice = 'Simplify any pattern that nests repeats, such as (a+)+, or shorten the output.';
  return `${step ? `The check ${step.id}` : 'The schema'} took over ${TIME_LIMIT_SECONDS} s on one output. ${advice}`;
}

function outputLayer(answer: AnswerView, checklist: Checklist): Inspection | undefined {
  const { error } = answer.testCase;
  if (error) return checklist.stopped('output', `no output arrived: ${clip(answer.mask(error), LONGEST_ERROR)}`);
  const arrived = answer.output !== undefined || answer.calls.length > 0;
  return arrived ? undefined : checklist.stopped('output', 'no output arrived');
}

/** The layers that need no judge: whether an output arrived, the schema, and the checks. */
export class Inspector {
  private readonly detectors: Detector[];
  private readonly overruns = new Map<unknown, number>();
  /** By case id, the answers inspected under a policy. A case from the suite's files does not hold a live one. */
  private readonly answers = new Map<string, Case[]>();
  private readonly wantsText: boolean;
  /** The output's schema, then the files that it refers to. Empty when there is none. */
  readonly schemas: readonly unknown[];
  private suiteChecklist?: Promise<Checklist>;
  private hash?: string;
  /** What is at work, should it have to be cut off. Undefined stands for the schema. */
  private running?: Step;

  constructor(
    private readonly suite: Suite,
    private readonly prepared: PreparedChecks,
    private readonly maskKeys: Mask,
    private readonly schema?: CompiledSchema,
  ) {
    this.detectors = this.detectorsOf(suite);
    const document = isFields(suite.schema?.document) ? suite.schema.document : {};
    const choices = Array.isArray(document.enum) ? document.enum : [document.const];
    this.wantsText = [document.type].flat().includes('string') || choices.some((item) => typeof item === 'string');
    this.schemas = schema?.documents ?? [];
  }

  /** Covers the schema with the files that it refers to, the suite's checks, and the code of custom checks. */
  get fingerprint(): string {
    if (this.hash) return this.hash;
    const holders = [this.suite, ...this.suite.cases.filter(({ checks, rubric }) => checks || rubric)];
    const files = new Set(holders.flatMap(checksOf).flatMap(({ check }) => this.fingerprintOf(check) ?? []));
    this.hash = digest(canonical(this.schemas), this.suite.checks.map(canonical).sort(), [...files].sort());
    return this.hash;
  }

  /**
   * For one of this suite's checks, a hash of the files that it reads: its code with all that the code imports, its
   * `inputs`, or what its schema refers to. Undefined when it reads none.
   */
  fingerprintOf(check: Check): string | undefined {
    const { scorer, test } = this.prepared.get(check) ?? {};
    return (scorer ?? test)?.fingerprint;
  }

  async inspect(cases: Case[]): Promise<Inspection[]> {
    this.suiteChecklist ??= this.stepsOf(this.suite.checks, this.suite.file).then(
      (steps) => new Checklist(steps, this.detectors),
    );
    const suiteChecklist = await this.suiteChecklist;
    const jobs: [Case, Checklist][] = [];
    for (const testCase of cases) {
      const hasOwn = testCase.checks || testCase.rubric;
      jobs.push([testCase, hasOwn ? await this.checklistFor(testCase, suiteChecklist) : suiteChecklist]);
    }
    const inspections = mapInTime(
      jobs,
      (job) => this.inspectOne(...job),
      ([, checklist]) => checklist.errored(this.running ? 'checks' : 'schema', this.noteOverrun()),
    );
    if (!jobs.some(([, { steps }]) => steps.some(({ scorer }) => scorer))) return inspections;
    return Promise.all(jobs.map((job, index) => this.askScorers(...job, inspections[index] as Inspection)));
  }

  /** One check on one case, with a reason either way. */
  async holds(check: Check, testCase: Case): Promise<Verdict | Failure> {
    const [step] = (await this.stepsOf([check], testCase.at.file)) as [Step];
    const answer = new AnswerView(testCase, this.detectorsFor(testCase), this.maskKeys);
    if (step.scorer) return step.scorer.ask(answer);
    const obstacle = this.obstacleTo(step, testCase);
    if (obstacle) return { failure: 'error', message: obstacle };
    this.running = step;
    const [verdict] = mapInTime<Test, Verdict | Failure>(
      [step.test as Test],
      (test) => {
        const reason = failureOf(test, check.not, answer);
        if (reason !== undefined) return { pass: false, reason };
        return { pass: true, reason: answer.mask(String(check.not ? test.mismatch(answer) : test.found(answer))) };
      },
      () => ({ failure: 'error', message: this.noteOverrun() }),
    );
    return verdict as Verdict | Failure;
  }

  /** Masks whatever the case's policy checks match, in any text. Undefined when it has none. */
  masker(testCase: Case): Mask | undefined {
    const detectors = this.detectorsFor(testCase);
    if (detectors.length === 0) return undefined;
    let mask: Mask | undefined;
    return (text) => {
      if (!mask) {
        const answers = new Set([testCase, ...(this.answers.get(testCase.id) ?? [])]);
        mask = masking(detectors, [...answers].map((answer) => new AnswerView(answer).everything).join('\n'));
      }
      return mask(text);
    };
  }

  private detectorsOf(holder: Suite | Case): Detector[] {
    return checksOf(holder).flatMap(({ check }) => this.prepared.get(check)?.test?.detectors ?? []);
  }

  private detectorsFor(testCase: Case): Detector[] {
    return testCase.checks || testCase.rubric ? [...this.detectors, ...this.detectorsOf(testCase)] : this.detectors;
  }

  private stepsOf(checks: readonly Check[], file: string): Promise<Step[]> {
    const ids = checkIds(checks);
    return Promise.all(
      checks.map(async (check, index) => ({
        id: ids[index] ?? '',
        check,
        ...(await this.prepared.prepare(check, file)),
      })),
    );
  }

  private async checklistFor(testCase: Case, { steps }: Checklist): Promise<Checklist> {
    const own = await this.stepsOf(testCase.checks ?? [], testCase.at.file);
    for (const { check } of checksOf({ rubric: testCase.rubric })) await this.prepared.prepare(check, testCase.at.file);
    for (const step of own) if (steps.some(({ id }) => id === step.id)) step.id = `case:${step.id}`;
    return new Checklist([...steps, ...own], this.detectorsFor(testCase));
  }

  private givenUp(step: Step | undefined): boolean {
    return (this.overruns.get(step?.test) ?? 0) >= MOST_OVERRUNS;
  }

  /** Why a check can neither pass nor fail this answer. */
  private obstacleTo(step: Step, testCase: Case): string | undefined {
    if (step.broken) return `The check ${step.id} cannot run: ${step.broken.message}. ${step.broken.fix}`;
    if (step.scorer) return undefined;
    if (this.givenUp(step)) return overrun(step);
    // Rubric Gate makes a prompt target's call itself, and sees the whole reply.
    if (!definitionOf(step.check).readsCalls || this.suite.target?.prompt || showsCalls(testCase)) return undefined;
    const how = this.suite.target ? 'Return { output, tool_calls }' : 'Save "tool_calls" beside the output';
    return `The check ${step.id} cannot tell which tools were called. ${how}, with [] when none was, or give the agent's "messages".`;
  }

  private noteOverrun(): string {
    this.overruns.set(this.running?.test, (this.overruns.get(this.running?.test) ?? 0) + 1);
    return overrun(this.running);
  }

  private inspectOne(testCase: Case, checklist: Checklist): Inspection {
    this.running = undefined;
    const answer = new AnswerView(testCase, checklist.detectors, this.maskKeys);
    if (checklist.detectors.length > 0)
      this.answers.set(testCase.id, [...(this.answers.get(testCase.id) ?? []), testCase]);
    try {
      const stopped = outputLayer(answer, checklist) ?? this.schemaLayer(answer, checklist);
      return stopped ? this.withCriticalFailures(stopped, answer, checklist) : this.checksLayer(answer, checklist);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const message = `The output is too large or too deeply nested to check (${messageOf(error)}). Shorten it.`;
      return checklist.errored(this.running ? 'checks' : 'schema', message);
    }
  }

  private schemaLayer(answer: AnswerView, checklist: Checklist): Inspection | undefined {
    if (!this.schema) return undefined;
    if (this.givenUp(undefined)) return checklist.errored('schema', overrun(undefined));
    const reason = answer.json === undefined ? answer.whyNotJson : this.schema.test(answer.json, answer);
    if (reason === undefined) return undefined;
    // Under a schema for text, such as a list of labels, the output needs no quotation marks.
    const asText = this.wantsText && typeof answer.output === 'string' && typeof answer.json !== 'string';
    const remaining = asText ? this.schema.test(answer.output, answer) : reason;
    return remaining === undefined ? undefined : checklist.stopped('schema', answer.mask(remaining));
  }

  /** A leak or a forbidden call counts even in an answer that has failed already, as it may have on base too. */
  private withCriticalFailures(stopped: Inspection, answer: AnswerView, { steps }: Checklist): Inspection {
    let { checks, reason } = stopped;
    for (const [index, step] of steps.entries()) {
      const { check, test } = step;
      // Only the types that look for what is forbidden: the others would fail because the answer is broken.
      if (!test || !definitionOf(check).critical || check.not || !isCritical(check)) continue;
      this.running = step;
      const failure = failureOf(test, false, answer);
      if (failure === undefined) continue;
      checks = checks.with(index, resultOf(step, { pass: false, reason: failure }, answer));
      reason = `${reason}; ${failure}`;
    }
    return { ...stopped, checks, reason };
  }

  private checksLayer(answer: AnswerView, checklist: Checklist): Inspection {
    let checks = checklist.passed.checks;
    for (const [index, step] of checklist.steps.entries()) {
      const obstacle = this.obstacleTo(step, answer.testCase);
      if (obstacle) return checklist.errored('checks', obstacle);
      if (!step.test) continue;
      this.running = step;
      const reason = failureOf(step.test, step.check.not, answer);
      const score = step.test.score?.(answer);
      if (reason === undefined && score === undefined) continue;
      checks = checks.with(index, resultOf(step, { pass: reason === undefined, reason: reason ?? '', score }, answer));
    }
    return checks === checklist.passed.checks ? checklist.passed : concluded(checks);
  }

  private async askScorers(testCase: Case, checklist: Checklist, inspection: Inspection): Promise<Inspection> {
    if (inspection.error || (inspection.stoppedAt ?? 'checks') !== 'checks') return inspection;
    const answer = new AnswerView(testCase, checklist.detectors, this.maskKeys);
    const verdicts = await Promise.all(checklist.steps.map(({ scorer }) => scorer?.ask(answer)));
    const checks = inspection.checks.map((result, index) => {
      const verdict = verdicts[index];
      if (!verdict) return result;
      if ('failure' in verdict) return { ...result, status: 'not_run' as const, reason: verdict.message };
      return resultOf(checklist.steps[index] as Step, verdict, answer);
    });
    const unanswered = checks.find(({ status }) => status === 'not_run');
    return unanswered ? checklist.errored('checks', unanswered.reason, checks) : concluded(checks);
  }
}

/** Validates a suite's schema and checks. Nothing of the repository's is run. */
export async function prepareInspector(
  suite: Suite,
  options: ScorerOptions,
): Promise<{ inspector: Inspector; problems: Problem[] }> {
  const prepared = new PreparedChecks(suite, options);
  const problems = await validateChecks(suite, prepared);
  let schema: CompiledSchema | undefined;
  try {
    schema = suite.schema && (await (await import('./json-schema.js')).compileSchema(suite.source, suite.schema));
    for (const warning of schema?.warnings ?? []) problems.push(warning.problemAt(suite.locate(['schema'])));
  } catch (error) {
    problems.push(asBadSetting(error).problemAt(suite.locate(['schema'])));
  }
  return { inspector: new Inspector(suite, prepared, secretMasker(options.env, 'report'), schema), problems };
}
