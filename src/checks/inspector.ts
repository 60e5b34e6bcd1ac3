import { asBadSetting, type BadSetting } from '../core/bad-setting.js';
import { messageOf } from '../core/errors.js';
import { digest } from '../core/hash.js';
import { canonical } from '../core/json.js';
import type { Failure } from '../core/outcome.js';
import type { Problem } from '../core/problem.js';
import { clip } from '../core/text.js';
import { isFields } from '../core/values.js';
import type { Case, Suite } from '../model/suite.js';
import { checkIds } from './check-id.js';
import type { Check } from './check-schema.js';
import type { CustomOptions, Holding } from './custom.js';
import { concluded, failureOf, type Inspection, Plan, type Step } from './inspection.js';
import type { CompiledSchema } from './json-schema.js';
import { type Detector, masking } from './masking.js';
import { Subject } from './subject.js';
import { mapInTime, TIME_LIMIT_SECONDS } from './time-limit.js';
import { Toolbox } from './toolbox.js';
import { checksOf, validateChecks } from './written-checks.js';

export type { Inspection };

/** The layers that need no judge: whether an output arrived, the schema, and the checks. */
export interface Inspector {
  /** Covers the schema with the files that it refers to, the suite's checks, and the code of custom checks. */
  readonly fingerprint: string;
  inspect(cases: Case[]): Promise<Inspection[]>;
  /** One check on one case, with a reason either way. */
  holds(check: Check, testCase: Case): Promise<Holding | Failure>;
  /** Masks whatever the case's policy checks match, in any text. Undefined when it has none. */
  masker(testCase: Case): ((text: string) => string) | undefined;
}

/** After this many overruns a check is given up, so that a bad pattern costs seconds and not hours. */
const MOST_OVERRUNS = 3;

function overrun(step: Step | undefined): string {
  const advice = 'Simplify any pattern that nests repeats, such as (a+)+, or shorten the output.';
  return `${step ? `The check ${step.id}` : 'The schema'} took over ${TIME_LIMIT_SECONDS} s on one output. ${advice}`;
}

function cannotRun({ id }: Step, broken: BadSetting): string {
  return `The check ${id} cannot run: ${broken.message}. ${broken.fix}`;
}

class SuiteInspector implements Inspector {
  private readonly detectors: Detector[];
  private readonly overruns = new Map<unknown, number>();
  /** By case id, the answers inspected under a policy. A case from the suite's files does not hold a live one. */
  private readonly answers = new Map<string, Case[]>();
  private readonly wantsText: boolean;
  /** Taken now: cases from the other side may bring more, which are not this suite's. */
  private readonly programs: { fingerprint: string }[];
  private suitePlan?: Promise<Plan>;
  private hash?: string;
  /** What is at work, should it have to be cut off. Undefined stands for the schema. */
  private running?: Step;

  constructor(
    private readonly suite: Suite,
    private readonly toolbox: Toolbox,
    private readonly schema?: CompiledSchema,
  ) {
    this.detectors = this.detectorsOf(suite);
    const document = isFields(suite.schema?.document) ? suite.schema.document : {};
    const choices = Array.isArray(document.enum) ? document.enum : [document.const];
    this.wantsText = [document.type].flat().includes('string') || choices.some((item) => typeof item === 'string');
    this.programs = [...toolbox.programs.values()];
  }

  get fingerprint(): string {
    this.hash ??= digest(
      canonical(this.schema?.documents ?? []),
      this.suite.checks.map(canonical).sort(),
      [...new Set(this.programs.map((program) => program.fingerprint))].sort(),
    );
    return this.hash;
  }

  async inspect(cases: Case[]): Promise<Inspection[]> {
    this.suitePlan ??= this.stepsOf(this.suite.checks as Check[], this.suite.file).then(
      (steps) => new Plan(steps, this.detectors),
    );
    const suitePlan = await this.suitePlan;
    const plans: Plan[] = [];
    for (const testCase of cases) {
      plans.push(testCase.checks || testCase.rubric ? await this.planFor(testCase, suitePlan) : suitePlan);
    }
    const inspections = mapInTime(
      cases,
      (testCase, index) => this.inspectOne(testCase, plans[index] as Plan),
      (_, index) => (plans[index] as Plan).errored(this.running ? 'checks' : 'schema', this.noteOverrun()),
    );
    const waiting: Promise<unknown>[] = [];
    plans.forEach((plan, index) => {
      const inspection = inspections[index] as Inspection;
      if (!plan.hasPrograms || inspection.checks === plan.notRun) return;
      const finished = this.runPrograms(cases[index] as Case, plan, inspection);
      waiting.push(finished.then((result) => (inspections[index] = result)));
    });
    await Promise.all(waiting);
    return inspections;
  }

  async holds(check: Check, testCase: Case): Promise<Holding | Failure> {
    const [step] = (await this.stepsOf([check], testCase.at.file)) as [Step];
    const subject = new Subject(testCase, this.detectorsFor(testCase));
    const { test, program, broken } = step;
    if (program) return program.ask(check, subject);
    if (!test) return { failure: 'error', message: cannotRun(step, broken as BadSetting) };
    if (this.givenUp(step)) return { failure: 'error', message: overrun(step) };
    this.running = step;
    const [holding] = mapInTime<Subject, Holding | Failure>(
      [subject],
      () => {
        const reason = failureOf(test, check.not, subject);
        if (reason !== undefined) return { pass: false, reason };
        return { pass: true, reason: subject.mask(String(check.not ? test.fault(subject) : test.met(subject))) };
      },
      () => ({ failure: 'error', message: this.noteOverrun() }),
    );
    return holding as Holding | Failure;
  }

  masker(testCase: Case): ((text: string) => string) | undefined {
    const detectors = this.detectorsFor(testCase);
    if (detectors.length === 0) return undefined;
    let mask: ((text: string) => string) | undefined;
    return (text) => {
      if (!mask) {
        const answers = new Set([testCase, ...(this.answers.get(testCase.id) ?? [])]);
        mask = masking(detectors, [...answers].map((answer) => new Subject(answer, []).everything).join('\n'));
      }
      return mask(text);
    };
  }

  private detectorsOf(holder: Suite | Case): Detector[] {
    return checksOf(holder).flatMap(({ check }) => this.toolbox.detectors(check));
  }

  private detectorsFor(testCase: Case): Detector[] {
    return testCase.checks || testCase.rubric ? [...this.detectors, ...this.detectorsOf(testCase)] : this.detectors;
  }

  private stepsOf(checks: readonly Check[], file: string): Promise<Step[]> {
    const ids = checkIds(checks);
    return Promise.all(
      checks.map(async (check, index) => ({ id: ids[index] ?? '', check, ...(await this.toolbox.get(check, file)) })),
    );
  }

  private async planFor(testCase: Case, { steps }: Plan): Promise<Plan> {
    const own = await this.stepsOf((testCase.checks ?? []) as Check[], testCase.at.file);
    for (const step of own) if (steps.some(({ id }) => id === step.id)) step.id = `case:${step.id}`;
    return new Plan([...steps, ...own], this.detectorsFor(testCase));
  }

  private givenUp(step: Step | undefined): boolean {
    return this.overruns.size > 0 && (this.overruns.get(step?.test) ?? 0) >= MOST_OVERRUNS;
  }

  private noteOverrun(): string {
    this.overruns.set(this.running?.test, (this.overruns.get(this.running?.test) ?? 0) + 1);
    return overrun(this.running);
  }

  private inspectOne(testCase: Case, plan: Plan): Inspection {
    this.running = undefined;
    const subject = new Subject(testCase, plan.detectors);
    if (plan.detectors.length > 0) this.answers.set(testCase.id, [...(this.answers.get(testCase.id) ?? []), testCase]);
    try {
      if (testCase.error)
        return plan.stopped('output', `no output arrived: ${clip(subject.mask(testCase.error), 500)}`);
      if (subject.output === undefined && subject.calls.length === 0)
        return plan.stopped('output', 'no output arrived');
      return this.schemaLayer(subject, plan) ?? this.checksLayer(subject, plan);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const message = `The output is too large or too deeply nested to check (${messageOf(error)}). Shorten it.`;
      return plan.errored(this.running ? 'checks' : 'schema', message);
    }
  }

  private schemaLayer(subject: Subject, plan: Plan): Inspection | undefined {
    if (!this.schema) return undefined;
    if (this.givenUp(undefined)) return plan.errored('schema', overrun(undefined));
    const reason = subject.json === undefined ? subject.whyNotJson : this.schema.test(subject.json, subject);
    if (reason === undefined) return undefined;
    // Under a schema for text, such as a list of labels, the output needs no quotation marks.
    const asText = this.wantsText && typeof subject.output === 'string' && typeof subject.json !== 'string';
    const remaining = asText ? this.schema.test(subject.output, subject) : reason;
    return remaining === undefined ? undefined : plan.stopped('schema', subject.mask(remaining));
  }

  private checksLayer(subject: Subject, plan: Plan): Inspection {
    let checks = plan.passed.checks;
    for (let index = 0; index < plan.steps.length; index++) {
      const step = plan.steps[index] as Step;
      if (step.broken) return plan.errored('checks', cannotRun(step, step.broken));
      if (!step.test) continue;
      if (this.givenUp(step)) return plan.errored('checks', overrun(step));
      this.running = step;
      const reason = failureOf(step.test, step.check.not, subject);
      if (reason !== undefined) checks = checks.with(index, { id: step.id, status: 'fail', reason });
    }
    return checks === plan.passed.checks ? plan.passed : concluded(checks);
  }

  private async runPrograms(testCase: Case, plan: Plan, inspection: Inspection): Promise<Inspection> {
    const subject = new Subject(testCase, plan.detectors);
    const answers = await Promise.all(plan.steps.map(({ program, check }) => program?.ask(check, subject)));
    const checks = inspection.checks.map((result, index) => {
      const answer = answers[index];
      if (!answer) return result;
      if ('failure' in answer) return { ...result, status: 'not_run' as const, reason: answer.message };
      return answer.pass ? result : { ...result, status: 'fail' as const, reason: answer.reason };
    });
    const unanswered = checks.find(({ status }) => status === 'not_run');
    return unanswered ? plan.errored('checks', unanswered.reason, checks) : concluded(checks);
  }
}

/** Validates a suite's schema and checks. Nothing of the repository's is run. */
export async function prepareInspector(
  suite: Suite,
  options: CustomOptions,
): Promise<{ inspector: Inspector; problems: Problem[] }> {
  const toolbox = new Toolbox(suite, options);
  const problems = await validateChecks(suite, toolbox);
  let schema: CompiledSchema | undefined;
  try {
    schema = suite.schema && (await (await import('./json-schema.js')).compileSchema(suite.source, suite.schema));
    for (const warning of schema?.warnings ?? []) problems.push(warning.problemAt(suite.locate(['schema'])));
  } catch (error) {
    problems.push(asBadSetting(error).problemAt(suite.locate(['schema'])));
  }
  return { inspector: new SuiteInspector(suite, toolbox, schema), problems };
}
