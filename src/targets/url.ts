import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { millisecondsOf } from '../core/duration.js';
import { digest } from '../core/hash.js';
import { parseJson } from '../core/json.js';
import type { Failure } from '../core/outcome.js';
import { clip } from '../core/text.js';
import { isFields, listOf } from '../core/values.js';
import type { Answer, Suite } from '../model/suite.js';
import { DEFAULT_TIMEOUT_SECONDS, type TargetSettings } from '../model/target-schema.js';
import { type Environment, secretMasker } from '../process/environment.js';
import { DEFAULT_CONCURRENCY, LONGEST_REPLY } from '../process/exchange.js';
import { inputGlobs, inputsFingerprint } from '../repo/inputs.js';
import { answerOf, replySchema, type SentCase } from './answer.js';
import { storedOrMade } from './stored.js';
import type { Target, TargetOptions } from './target.js';

const ATTEMPTS = 3;
const LONGEST_WAIT_MS = 60_000;
/** After this many cases in a row get no response, the rest fail at once. */
const MOST_SILENCES = 8;

interface Attempt {
  result: Answer | Failure;
  /** Set when it is worth trying again, to the wait that the server asked for or 0. */
  retryAfterMs?: number;
  silent?: boolean;
}

function fault(message: string): Failure {
  return { failure: 'error', message };
}

/** Messages name the variable and never its value, since a preview's address is often a secret. */
function endpointOf(variable: string, env: Environment): { url: URL; headers: Headers } | Failure {
  const address = env[variable]?.trim();
  if (!address) return fault(`${variable} is not set. Set it to the address of the deployment.`);
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    return fault(`${variable} does not hold an address. Set it to one that starts with https:// or http://.`);
  }
  const url = new URL(address);
  const headers = new Headers({ 'content-type': 'application/json' });
  try {
    if (url.username || url.password) {
      const credentials = decodeURIComponent(`${url.username}:${url.password}`);
      headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
      Object.assign(url, { username: '', password: '' });
    }
    for (const line of env[`${variable}_HEADERS`]?.split('\n').filter((line) => line.trim()) ?? []) {
      const [, name = '', value = ''] = /^([^:]*):(.*)/s.exec(line) ?? [];
      headers.set(name.trim(), value);
    }
  } catch {
    return fault(`The headers for ${variable} cannot be sent. Write one "Name: value" a line in ${variable}_HEADERS.`);
  }
  return { url, headers };
}

async function textOf({ body }: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > LONGEST_REPLY) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

class Deployment {
  private readonly name: string;
  private readonly endpoint;
  private readonly maskMessage;
  private readonly maskOutput;
  private silences = 0;
  private down?: Answer | Failure;

  constructor(
    variable: string,
    env: Environment,
    private readonly timeoutMs: number,
  ) {
    this.name = `The deployment at ${variable}`;
    this.endpoint = endpointOf(variable, env);
    this.maskMessage = secretMasker(env, 'message');
    this.maskOutput = secretMasker(env, 'output');
  }

  async answer(sent: SentCase): Promise<Answer | Failure> {
    if ('failure' in this.endpoint) return this.endpoint;
    for (let attempt = 1; !this.down; attempt++) {
      const { result, retryAfterMs, silent } = await this.post(this.endpoint, sent);
      if (retryAfterMs === undefined || attempt === ATTEMPTS) {
        this.silences = silent ? this.silences + 1 : 0;
        if (this.silences >= MOST_SILENCES) this.down = result;
        return result;
      }
      await sleep(Math.min(retryAfterMs || 250 * attempt ** 2, LONGEST_WAIT_MS));
    }
    return this.down;
  }

  private async post({ url, headers }: { url: URL; headers: Headers }, sent: SentCase): Promise<Attempt> {
    const started = performance.now();
    const signal = AbortSignal.timeout(this.timeoutMs);
    try {
      // A redirect could carry the headers elsewhere, or end at a login page that would pass for an output.
      const request = { method: 'POST', headers, body: JSON.stringify(sent), redirect: 'manual', signal } as const;
      const response = await fetch(url, request);
      const text = await textOf(response);
      if (text === undefined) return { result: fault(`${this.name} sent over 32 MB. Shorten its outputs.`) };
      if (!response.ok) return this.refusal(response, text);
      const result = this.read(response, this.maskOutput(text), sent);
      return {
        result: 'failure' in result ? result : { latency_ms: Math.round(performance.now() - started), ...result },
      };
    } catch (error) {
      if (signal.aborted) {
        const message = `${this.name} timed out after ${this.timeoutMs / 1000} s. Raise "timeout" if it needs longer.`;
        return { result: fault(message), silent: true };
      }
      const { code = 'the connection failed' } = (error as { cause?: { code?: string } }).cause ?? {};
      const result = fault(`${this.name} could not be reached (${code}). Check that it is up.`);
      return { result, retryAfterMs: 0, silent: true };
    }
  }

  private refusal({ status, headers }: Response, text: string): Attempt {
    const said = clip(this.maskMessage(text).replace(/\s+/g, ' ').trim(), 200);
    const advice = status < 400 ? 'Redirects are not followed: use the final address.' : 'Check its logs.';
    const result = fault(`${this.name} answered HTTP ${status}${said && `: ${said}`}. ${advice}`);
    const passing = status >= 500 || status === 408 || status === 429;
    return { result, retryAfterMs: passing ? Number(headers.get('retry-after')) * 1000 || 0 : undefined };
  }

  /** A reply like a command's line, or else the whole body is the output. */
  private read({ headers }: Response, text: string, sent: SentCase): Answer | Failure {
    const type = headers.get('content-type') ?? '';
    if (type.includes('text/html') && /^\s*<(!doctype|html)/i.test(text)) {
      return fault(`${this.name} answered with a web page. Check its address, and whether it needs a login.`);
    }
    const body = parseJson(text);
    if (!isFields(body) || !['output', 'error', 'tool_calls', 'messages'].some((field) => field in body)) {
      return { output: type.includes('json') && body !== undefined ? body : text };
    }
    const { data, error } = replySchema.safeParse(body);
    if (data) return answerOf(data, sent, this.name, this.maskMessage);
    return fault(`${this.name} sent a bad "${error.issues[0]?.path.join('.')}": ${error.issues[0]?.message}.`);
  }
}

export function urlTarget(suite: Suite, settings: TargetSettings, options: TargetOptions): Target {
  const { source } = suite;
  const { env, side, untrusted } = options;
  const variable = settings.url_env?.[side] ?? '';
  const inputs = inputGlobs(source, suite.folder, listOf(settings.inputs));
  const queue = new PQueue({ concurrency: settings.concurrency ?? options.concurrency ?? DEFAULT_CONCURRENCY });
  const deployment = new Deployment(variable, env, millisecondsOf(settings.timeout ?? DEFAULT_TIMEOUT_SECONDS));
  // An untrusted suite could name any variable that holds an address, and have its cases posted there.
  const produce = (cases: SentCase[]): Promise<Answer | Failure>[] =>
    cases.map(async (sent) => (untrusted ? fault(untrusted) : queue.add(() => deployment.answer(sent))));
  let hash: string | undefined;
  const origin = (): string => {
    hash ??= digest('url', source.commit(), env[variable], inputsFingerprint(source, inputs));
    return hash;
  };
  return {
    /** `inputs` is the user's word that nothing else can change the deployment, whatever its commit or address. */
    get fingerprint(): string {
      return inputs.length > 0 ? digest('url', settings.url_env, inputsFingerprint(source, inputs)) : origin();
    },
    generate: (requests) => storedOrMade(requests, origin(), produce, options),
  };
}
