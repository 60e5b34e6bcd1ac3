import * as z from 'zod';
import type { Failure } from '../core/outcome.js';
import type { Check } from '../model/check.js';
import type { Case } from '../model/suite.js';
import type { AnswerView } from './answer-view.js';
import type { Detector } from './masking.js';
import type { AsStrict } from './strictness.js';

/** The answer is not of a kind that the check can read. That fails the check with or without `not`. */
export class Unreadable {
  constructor(readonly reason: string) {}
}

export type Mismatch = string | Unreadable | undefined;

/** A built-in check, ready to run on many answers. */
export interface Test {
  /** Why the check does not hold, or undefined when it does. */
  mismatch(answer: AnswerView): Mismatch;
  /** What was found when it holds: the reason for failing under `not`. */
  found(answer: AnswerView): string;
  /** What the check needs from a case and this one does not have. */
  lacks?(testCase: Case): string | undefined;
  /** From 0 to 1, where higher is better. */
  score?(answer: AnswerView): number | undefined;
  /** For a check that forbids several things, the place in its list of each that the answer has. */
  forbidden?(answer: AnswerView): number[];
  /** For a check that waits for a call: whether part of a conversation has made a wrong one, and not just none. */
  wentWrong?(soFar: AnswerView): boolean;
  /** What a policy looks for. Matches are masked in every report. */
  detectors?: readonly Detector[];
  /** A hash of the other files that it reads. */
  fingerprint?: string;
}

export interface Verdict {
  pass: boolean;
  reason: string;
  score?: number;
}

/** The user's own code, ready to be asked about answers. */
export interface Scorer {
  ask(answer: AnswerView): Promise<Verdict | Failure>;
  /** A hash of its code, with all that the code imports. */
  readonly fingerprint: string;
}

export type ScorerSettings = ({ file: string; export?: string } | { command: string }) &
  Check & {
    config?: unknown;
    threshold?: number;
    inputs?: string | string[];
    timeout?: string | number;
  };

/** Why a value does not meet a JSON Schema, or undefined when it does. */
export type SchemaTest = (value: unknown, answer: AnswerView) => string | undefined;

/** What needs Node or a large library. It is handed in, since the builder's page bundles every definition. */
export interface Services {
  schema(document: unknown): Promise<{ test: SchemaTest; fingerprint?: string }>;
  nationalPhones(): Promise<Detector['accepts']>;
  scorer(settings: ScorerSettings): Promise<Scorer>;
}

interface Behaviour<Settings> {
  /** Throws `BadSetting` for a check that cannot work. */
  test(check: Settings, services: Services): Test | Promise<Test | Scorer>;
  /** What the default id names. Limits are left out, so that a new limit is an edit and not a new check. */
  subject?(check: Settings): string[];
  /** It looks for something forbidden. It is critical unless the check says otherwise, and reads broken answers too. */
  critical?: true;
  /** It reads a figure that a target measures, so with a target the cases need not hold it. */
  measured?: true;
  /** It reads the tool calls, so an answer that does not show them is an error. */
  readsCalls?: true;
  /** For a check with a `column`: the checks that it stands for on one case. Undefined if the case lacks the column. */
  speltOut?(check: Settings, testCase: Case): Check[] | undefined;
  /** One spelling for settings that mean the same, before two versions are compared. */
  normalise?(check: Settings): object;
}

type CheckSchema = z.ZodObject & z.ZodType<Check>;

export interface Definition extends Behaviour<Check> {
  type: string;
  schema: CheckSchema;
  /** The keys that can be tightened, and how. An edit to any other key makes the check laxer. */
  asStrict?: Record<string, AsStrict | undefined>;
}

export const name = z.string().min(1);
export const names = z.union([name, z.array(name).min(1)]);
export const text = z.union([name, z.number()]);
export const texts = z.union([name, z.number(), z.array(text).min(1)]);
export const amount = z.number().min(0);
export const path = name.optional().describe('Look at the value at this JSON path, such as $.items[0].sku.');
export const ignore_case = z.boolean().optional().describe('Treat upper and lower case as equal.');
export const OR_EXPECTED = "By default, the case's `expected`.";

const commonKeys = {
  id: name.optional().describe('Its name in reports. By default, its type and what it looks at.'),
  not: z.boolean().optional().describe('Pass when the check does not hold.'),
  critical: z.boolean().optional().describe('Block once head fails it more often than base, however rarely.'),
};

export type Settings<Keys extends z.ZodRawShape> = Check & z.output<z.ZodObject<Keys>>;

/** A type of check: its keys, its default id, how it tightens, and its test. List it in check-schema.ts. */
export function defineCheck<Keys extends z.ZodRawShape>(
  type: string,
  definition: Behaviour<Settings<Keys>> & {
    description: string;
    keys: Keys;
    /** Refuses settings that are each valid but make no sense together. */
    refine?(schema: z.ZodObject): z.ZodObject;
    asStrict?: Partial<Record<keyof Keys, AsStrict>>;
  },
): Definition {
  const { description, keys, refine = (schema): z.ZodObject => schema, ...behaviour } = definition;
  const schema = z.strictObject({ type: z.literal(type).describe(description), ...commonKeys, ...keys });
  return { ...behaviour, type, schema: refine(schema.describe(description)) as CheckSchema };
}

/** The `refine` of a check with `min` and `max`. */
export function boundsInOrder(schema: z.ZodObject): z.ZodObject {
  const issue = { error: 'it is above "max", so nothing can pass', path: ['min'] };
  return schema.refine(({ min, max }) => !(Number(min) > Number(max)), issue);
}
