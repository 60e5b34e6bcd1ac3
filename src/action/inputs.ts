import * as z from 'zod';
import type { Env } from '../core/secrets.js';
import { parseShard } from '../engine/shard.js';

/** A line break, a comma that is outside a glob's braces, or a space after a file's name. */
const SEPARATOR = /\r?\n|,(?![^{\n]*\})|(?<=\.(?:ya?ml|json))[ \t]+/;

/** An input is always text, so a YAML or JSON list arrives with its dashes, brackets and quotes. */
function splitList(text: string): string[] {
  return text
    .replace(/^\[([^\]]*)\]$/, '$1')
    .split(SEPARATOR)
    .map((item) =>
      item
        .trim()
        .replace(/^- +/, '')
        .replace(/^(['"])(.*)\1$/, '$2'),
    )
    .filter((item) => item !== '' && !item.startsWith('#'));
}

const text = z.string().optional();
const list = z.string().transform(splitList).default([]);
const flag = z.stringbool('true or false');
const word = z.string().toLowerCase();

const shard = z.string().transform((value, { issues }) => {
  try {
    return parseShard(value);
  } catch {
    issues.push({
      code: 'custom',
      input: value,
      message: 'a part and the number of parts, such as 2/8, counting from 1',
    });
    return z.NEVER;
  }
});

const DOLLARS = 'an amount of US dollars, such as 2.50';
const WHOLE = 'a whole number of 1 or more';

/** Each error is what was expected. */
const inputsSchema = z.object({
  suites: list,
  'judge-api-key': text,
  'judge-base-url': text,
  'target-api-key': text,
  'target-base-url': text,
  'github-token': text,
  tags: list,
  concurrency: z.coerce.number(WHOLE).int(WHOLE).min(1, WHOLE).optional(),
  budget: z
    .string()
    .regex(/^\$?(\d+\.?\d*|\.\d+)$/, DOLLARS)
    .transform((value) => Number(value.replace('$', '')))
    .optional(),
  'service-tier': word.pipe(z.enum(['default', 'flex'], 'default or flex')).default('default'),
  'all-cases': flag.default(false),
  blame: flag.default(false),
  'on-error': word.pipe(z.enum(['fail', 'warn'], 'fail or warn')).default('fail'),
  base: text,
  'working-directory': text,
  shard: shard.optional(),
  merge: list,
  comment: word
    .transform((value) => (value === 'true' ? 'always' : value === 'false' ? 'never' : value))
    .pipe(z.enum(['always', 'on-failure', 'never'], 'always, on-failure or never'))
    .default('always'),
  'comment-key': text,
  'history-branch': z
    .string()
    .regex(/^\w[\w./-]*$/, "a branch's name, such as rubric-gate-history")
    .transform((name) => name.replace(/^refs\/heads\//, ''))
    .optional(),
  accept: flag.default(false),
  cache: flag.default(true),
  artifact: flag.default(true),
  matrix: text,
});

export type Inputs = z.infer<typeof inputsSchema>;

export const INPUT_NAMES = Object.keys(inputsSchema.shape);

/** A bad input is replaced by its default and named in `errors`, so that the run can still report it. */
export function readInputs(env: Env): { inputs: Inputs; errors: string[] } {
  const given = Object.fromEntries(
    INPUT_NAMES.map((name) => [name, env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined]),
  );
  const errors: string[] = [];
  for (const { path, message } of inputsSchema.safeParse(given).error?.issues ?? []) {
    const name = String(path[0]);
    if (given[name] !== undefined) errors.push(`The input ${name} is "${given[name]}". Set it to ${message}.`);
    given[name] = undefined;
  }
  const inputs = inputsSchema.parse(given);
  if (inputs.shard && inputs.merge.length > 0) {
    errors.push('The inputs shard and merge are both set. Give shard to the matrix job, and merge to a later job.');
  }
  return { inputs, errors };
}

/** The pipeline's environment: the step's own, with the endpoints from the inputs and without the inputs themselves. */
export function pipelineEnv(env: Env, inputs: Inputs): Env {
  const endpoints = {
    JUDGE_API_KEY: inputs['judge-api-key'],
    JUDGE_BASE_URL: inputs['judge-base-url'],
    TARGET_API_KEY: inputs['target-api-key'],
    TARGET_BASE_URL: inputs['target-base-url'],
  };
  return Object.fromEntries([
    ...Object.entries(env).filter(([name]) => !name.startsWith('INPUT_')),
    ...Object.entries(endpoints).filter(([, value]) => value !== undefined),
  ]);
}
