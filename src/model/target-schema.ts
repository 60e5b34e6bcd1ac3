import * as z from 'zod';
import { durationSchema } from '../core/duration.js';
import { apiSchema, paramsSchema, priceSchema, serviceTierSchema } from './llm-schema.js';
import { metricKeys } from './metric.js';

const VARIABLE = /^[A-Za-z_]\w*$/;
const FUNCTION_FILE = /\.([cm]?[jt]s|[jt]sx|py)$/;

const name = z.string().min(1);
const object = z.record(z.string(), z.unknown());
const variable = z
  .string()
  .regex(VARIABLE, 'expected the name of an environment variable that holds the address, such as PREVIEW_URL')
  .refine(
    (written) => !/^(JUDGE|OPENAI|INPUT|ACTIONS|GITHUB)_/i.test(written),
    "this variable is the judge's or the runner's: give the deployment's address one of its own",
  );

export const DEFAULT_TIMEOUT_SECONDS = 300;

const KINDS = ['command', 'function', 'prompt', 'url_env'] as const;
const PROGRAMS = ['command', 'function'] as const;
const BELONGS_TO = {
  export: ['function'],
  setup: PROGRAMS,
  setup_timeout: PROGRAMS,
  env: PROGRAMS,
  model: ['prompt'],
  api: ['prompt'],
  service_tier: ['prompt'],
  files: ['prompt'],
  params: ['prompt'],
  tools: ['prompt'],
  price: [...PROGRAMS, 'prompt'],
  replay: PROGRAMS,
  request: ['url_env'],
  response: ['url_env'],
  concurrency: [...PROGRAMS, 'url_env'],
} as const;

const pathTo = (what: string): z.ZodOptional<z.ZodString> => name.optional().describe(`The JSON path of ${what}.`);

const responseSchema = z.strictObject({
  output: pathTo("the answer, or of its next piece in a stream's events"),
  context: pathTo('the retrieved passages, such as sources[*].text'),
  tool_calls: pathTo('the tool calls'),
  messages: pathTo('the conversation'),
  error: pathTo('the reason why there is no answer'),
  ...metricKeys(({ label, unit }) => pathTo(`the ${label}, in ${unit}`)),
  metrics: z.record(name, name).optional().describe('The JSON paths of other figures, by name.'),
});
export type ResponsePaths = z.infer<typeof responseSchema>;

const targetKeys = z.strictObject({
  command: name
    .optional()
    .describe("A shell command, run in the suite's folder, that reads cases and writes outputs as JSON Lines."),
  function: name
    .regex(FUNCTION_FILE, 'expected a TypeScript, JavaScript or Python file; the name of the function goes in "export"')
    .optional()
    .describe('A TypeScript, JavaScript or Python file with a function that takes a case and returns its output.'),
  export: name.optional().describe("The function's name. By default, the default export or the file's only function."),
  setup: name
    .optional()
    .describe('Installs or builds what the application needs. Each side then runs in a temporary copy of its files.'),
  setup_timeout: durationSchema.optional().describe('How long `setup` may take, in seconds. By default 900.'),
  env: z
    .record(
      z.string().regex(VARIABLE, 'expected the name of a variable'),
      z.union([z.string(), z.number(), z.boolean()]),
    )
    .optional()
    .describe(
      "Environment variables for the application, such as a model's name. Each side has its own. Not for keys.",
    ),
  replay: z
    .boolean()
    .optional()
    .describe(
      "Whether a model request that was made before gets its stored reply. By default only a known hosted provider's does; true adds every other address.",
    ),
  prompt: name
    .optional()
    .describe('A template file: text, or a list of chat messages in YAML or JSON. It fills in {{variables}}.'),
  model: name.optional().describe('The model that answers `prompt`.'),
  api: apiSchema.optional(),
  service_tier: serviceTierSchema.optional(),
  files: z.array(name).optional().describe("Variables of `prompt` that hold a file's path, and stand for its text."),
  price: priceSchema.optional(),
  params: paramsSchema().optional().describe("More of the model's request, such as temperature."),
  tools: z
    .union([name, z.array(object)])
    .optional()
    .describe('The tools that the model may call, or a YAML or JSON file that lists them.'),
  url_env: z
    .strictObject({
      base: variable.describe("The environment variable that holds the address of base's deployment."),
      head: variable.describe("The environment variable that holds the address of the pull request's deployment."),
    })
    .optional()
    .describe('POST each case to a deployment whose address comes from the environment.'),
  request: z
    .union([name, object, z.array(z.unknown())])
    .optional()
    .describe('The body to POST, with {{variables}} from the case. By default, the case itself.'),
  response: responseSchema.optional().describe("Where the answer is in the deployment's reply."),
  reply: z
    .enum(['text', 'content', 'promptfoo'])
    .optional()
    .describe(
      "`content` keeps a prompt's reply as it was sent. `promptfoo` gives it as promptfoo's assertions see it.",
    ),
  inputs: z
    .union([name, z.array(name).min(1)])
    .optional()
    .describe('The files that the outputs depend on, as globs. By default, the whole repository.'),
  timeout: durationSchema
    .optional()
    .describe('The longest wait for the next output, in seconds. By default 300, or 120 for a prompt.'),
  concurrency: z.int().min(1).optional().describe('The most processes, calls or requests at once. By default 8.'),
});

export const targetSchema = targetKeys
  .superRefine((target, context) => {
    const report = (message: string, ...path: string[]): void => context.addIssue({ code: 'custom', message, path });
    const [kind, second] = KINDS.filter((key) => target[key] !== undefined);
    if (!kind) return report('a target needs one of "command", "function", "prompt" and "url_env"');
    if (second) return report(`a target has either "${kind}" or "${second}", not both`, second);
    if (kind === 'prompt' && !target.model) report('a "prompt" target needs a "model"', 'prompt');
    for (const [key, kinds] of Object.entries<readonly string[]>(BELONGS_TO)) {
      if (key in target && !kinds.includes(kind)) report(`it does not apply to a "${kind}" target`, key);
    }
  })
  .describe('Makes the outputs afresh on each side, from a command, a function, a prompt or a deployment.');
export type TargetSettings = z.infer<typeof targetSchema>;

const candidateSchema = targetKeys.extend({
  endpoint: z
    .string()
    .regex(/^[A-Za-z]\w*$/, 'expected a name such as GROQ, and not an address')
    .optional()
    .describe('For a prompt: NAME reads the address and key from TARGET_NAME_BASE_URL and TARGET_NAME_API_KEY.'),
});
export type Candidate = z.infer<typeof candidateSchema>;

export const candidatesSchema = z
  .record(name, candidateSchema)
  .describe('Other versions of the target, by name, each with the keys that differ. The gate never runs them.');
export type Candidates = z.infer<typeof candidatesSchema>;

/** The target with a candidate's keys in place of its own. A candidate of another kind stands alone. */
export function candidateSettings(target: TargetSettings | undefined, candidate: Candidate): TargetSettings {
  const { endpoint: _, ...overrides } = candidate;
  const otherKind = KINDS.some((kind) => candidate[kind] !== undefined && target?.[kind] === undefined);
  return otherKind ? overrides : { ...target, ...overrides };
}
