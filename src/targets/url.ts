import { isDeepStrictEqual as same } from 'node:util';
import PQueue from 'p-queue';
import { millisecondsOf } from '../core/duration.js';
import { digest } from '../core/hash.js';
import { parseJson } from '../core/json.js';
import type { Failure } from '../core/outcome.js';
import { asText } from '../core/text.js';
import { type Fields, isFields } from '../core/values.js';
import type { Scope } from '../load/lint/scope.js';
import type { Answer, Case, Suite } from '../model/suite.js';
import { DEFAULT_TIMEOUT_SECONDS, type TargetSettings } from '../model/target-schema.js';
import { DEFAULT_CONCURRENCY } from '../process/processes.js';
import { answerOf, givenSettings, SAYING_FIELDS, sentCase } from './answer.js';
import { converse } from './conversation.js';
import { Deployment } from './deployment.js';
import { Filler, Gap, valueFor, variablesOf } from './filling.js';
import { Inputs } from './inputs.js';
import { ResponseReader } from './response.js';
import { type Producer, StoredAnswers } from './stored.js';
import { mapLeaves, Template, TemplateReader } from './template.js';
import type { Context, Request, Target } from './types.js';

/** A chat application takes `{{messages}}`, so a case with only an input has a conversation of one turn. */
function requestVariables(testCase: Case): Fields {
  return { messages: [{ role: 'user', content: asText(testCase.input) }], ...variablesOf(testCase) };
}

/** The body that is posted for a case. A text that is just one tag takes the variable's own type. Throws `Gap`. */
function bodyFor(request: unknown, testCase: Case, filler: Filler): string {
  if (request === undefined) return JSON.stringify(sentCase(testCase));
  const variables = requestVariables(testCase);
  const filled = mapLeaves(request, (leaf) => {
    if (!(leaf instanceof Template)) return leaf;
    const [only, second] = leaf.parts;
    const alone = typeof only === 'object' && 'name' in only && second === undefined;
    return alone ? valueFor(only, { ...variables, ...sentCase(testCase) }) : filler.fill(leaf.parts, variables);
  });
  return asText(filled);
}

export function urlTarget(suite: Suite, settings: TargetSettings, context: Context, scope: Scope): Target {
  const { env, side } = context;
  const { url_env, response } = settings;
  // A change that renames base's variable has taken the old one out of the job.
  const names = [url_env, context.head?.target?.url_env].flatMap((written) => written?.[side] ?? []);
  const variable = names.find((name) => env[name]) ?? names[0] ?? '';
  const [templates, filler] = [new TemplateReader(suite.source), new Filler(suite.source)];
  // JSON that was written as text is filled in as JSON, so that a case's quotes cannot break it.
  const request = mapLeaves(parseJson(settings.request) ?? settings.request, (leaf, path) =>
    typeof leaf === 'string'
      ? new Template(templates.text(leaf, [suite.file], () => scope.at('request', ...path)))
      : leaf,
  );
  filler.reportGaps(request, suite.cases, requestVariables);
  const reader = new ResponseReader(response);
  const { choices } = filler;
  const inputs = new Inputs(suite, settings, () => [...templates.paths, ...choices.map(([path]) => path)]);
  const verbatim = settings.reply === 'promptfoo';
  const more = givenSettings({ request, choices, response, verbatim });
  const queue = new PQueue({ concurrency: settings.concurrency ?? context.concurrency ?? DEFAULT_CONCURRENCY });

  async function answer(deployment: Deployment, testCase: Case): Promise<Answer | Failure> {
    const received = await deployment.post(bodyFor(request, testCase, filler));
    if ('failure' in received) return received;
    const { name, mask } = deployment;
    const read = reader.read(received.text, received.type);
    // promptfoo takes a picked value with one of these keys for a whole response.
    const inner = verbatim && isFields(read.output) && ('output' in read.output || 'error' in read.output);
    const reply = inner ? (read.output as Fields) : read;
    if (SAYING_FIELDS.every((field) => reply[field] == null)) {
      const where = response?.output ? ` at ${response.output}` : '';
      const fix = 'If the answer is elsewhere in its reply, give the path under "response".';
      return {
        failure: 'crashed',
        message: `${name} gave no output${where}. ${fix} It sent: ${deployment.excerpt(received.text)}`,
      };
    }
    return answerOf(reply, sentCase(testCase), { name, mask, verbatim }, received.ms);
  }

  // On base: head's variable, if it leads to the very same deployment.
  const { head } = context;
  const others = head?.target?.url_env?.head ?? '';
  const given = (name: string): string => (env[name] ?? '').trim().replace(/\/$/, '');
  const isShared = ['', '_HEADERS'].every((end) => given(variable + end) === given(others + end));
  const shared = isShared && env[variable] && same(settings.request, head?.target?.request) ? others : undefined;

  const exposure = shared && `base was sent to ${shared}, which is head's own deployment`;
  let deployment: Deployment | undefined;
  const producer: Producer = {
    rebuiltBeside: shared ? head : undefined,
    origin: () => digest('url', suite.source.commit(), env[variable], inputs.fingerprint, ...more),
    async produce(requests) {
      const timeoutMs = millisecondsOf(settings.timeout ?? DEFAULT_TIMEOUT_SECONDS);
      const type = request instanceof Template ? 'text/plain; charset=utf-8' : 'application/json';
      deployment ??= new Deployment(variable, env, type, timeoutMs);
      const speaker = { answer: answer.bind(undefined, deployment) };
      const ask = (one: Request): Promise<Answer | Failure> =>
        one.testCase.user ? converse(one, speaker, context.llm) : speaker.answer(one.testCase);
      return requests.map(async (one) => ({ made: await queue.add(() => ask(one)).catch(Gap.failureOf), exposure }));
    },
  };
  const answers = new StoredAnswers(producer, settings, context);
  return {
    /** `inputs` is the user's word that nothing else can change the deployment, whatever its commit or address. */
    get fingerprint(): string {
      return inputs.listed ? digest('url', url_env, inputs.fingerprint, ...more) : producer.origin();
    },
    // After a push, head is what is deployed. A single variable says that each run deploys its own commit.
    isHead:
      shared && shared !== variable && env.GITHUB_EVENT_NAME !== 'push'
        ? `${variable} and ${shared} hold the same address, so one deployment would be compared with itself. Give each side its own.`
        : undefined,
    discard: (epochs) => answers.discard(epochs),
    inputFiles: () => inputs.files(),
    watches: (path) => inputs.watches(path),
    generate: (requests) => answers.generate(requests),
  };
}
