import * as z from 'zod';
import { digest } from '../core/hash.js';
import type { Store } from '../store/store.js';
import type { Role } from './request.js';

export type Body = Record<string, unknown>;

interface Quirk {
  /** What the endpoint's complaint says. */
  sign: RegExp;
  /** The body as the endpoint will take it, or undefined if this one has nothing to mend. */
  mend(body: Body): Body | undefined;
  /** A target that needs this mending is broken in production too, so it is left to fail. */
  judgeOnly?: true;
  /** What to tell the user, if it bears on the results. */
  effect?: string;
}

function dropping(...names: string[]): Quirk['mend'] {
  return (body) =>
    names.some((name) => name in body)
      ? Object.fromEntries(Object.entries(body).filter(([name]) => !names.includes(name)))
      : undefined;
}

function renaming(from: string, to: string): Quirk['mend'] {
  return ({ [from]: value, ...rest }) => (value === undefined ? undefined : { ...rest, [to]: value });
}

function unsupported(name: string): Quirk {
  return { sign: new RegExp(`\\b${name}\\b`), mend: dropping(name), effect: `${name}, so it is left out` };
}

const FORMAT = /response_format|json_schema|json_object|response_?schema|structured output|json mode/i;

/** In the order in which they are tried and applied. */
const QUIRKS: Record<string, Quirk> = {
  // OpenRouter does not say which parameter it found no provider for, and this is the likeliest.
  logprobs: {
    sign: /log_?probs|log probabilities|handle the requested parameters/i,
    mend: dropping('logprobs', 'top_logprobs'),
    effect: 'logprobs, so scores are not weighted by probability',
  },
  max_completion_tokens: { sign: /\bmax_tokens\b/, mend: renaming('max_tokens', 'max_completion_tokens') },
  token_cap: {
    sign: /max_(completion_)?tokens/,
    mend: dropping('max_tokens', 'max_completion_tokens'),
    judgeOnly: true,
  },
  temperature: { ...unsupported('temperature'), sign: /\btemperature\b|handle the requested parameters/i },
  top_p: unsupported('top_p'),
  seed: unsupported('seed'),
  reasoning_effort: { ...unsupported('reasoning_effort'), judgeOnly: true },
  json_schema: {
    sign: FORMAT,
    mend: (body) =>
      (body.response_format as Body | undefined)?.type === 'json_schema'
        ? { ...body, response_format: { type: 'json_object' } }
        : undefined,
    judgeOnly: true,
    effect: 'a reply schema, so the prompt alone asks for the format',
  },
  response_format: { sign: FORMAT, mend: dropping('response_format'), judgeOnly: true },
};

/** What one model at one endpoint refuses, learned from its errors. */
export class Quirks {
  private readonly known = new Set<string>();
  private readonly unsaved = new Set<string>();
  private readonly keys: Map<string, string>;
  /** The effects of those that this run learned. */
  readonly effects: string[] = [];

  constructor(
    private readonly store: Store,
    private readonly role: Role,
    channel: string,
  ) {
    // Endpoints gain features, so each month starts afresh. A refused call is free.
    const month = new Date().toISOString().slice(0, 7);
    this.keys = new Map(Object.keys(QUIRKS).map((name) => [name, digest('quirk', channel, month, name)]));
    for (const [name, key] of this.keys) if (store.get(key, z.literal(true))) this.known.add(name);
  }

  apply(body: Body): Body {
    return Object.entries(QUIRKS).reduce(
      (mended, [name, quirk]) => (this.known.has(name) && quirk.mend(mended)) || mended,
      body,
    );
  }

  /** Whether `sent` is worth another try after this complaint, now that it would be mended. */
  learn(sent: Body, complaint: string): boolean {
    const found = Object.entries(QUIRKS).find(
      ([, quirk]) => (this.role === 'judge' || !quirk.judgeOnly) && quirk.sign.test(complaint) && quirk.mend(sent),
    );
    if (!found) return false;
    if (!this.known.has(found[0])) this.unsaved.add(found[0]);
    this.known.add(found[0]);
    return true;
  }

  /** Remembers the quirks for later runs, once a reply has shown that mending them works. */
  confirm(): void {
    for (const [name, key] of this.keys) {
      if (!this.unsaved.delete(name)) continue;
      this.store.put(key, true);
      const effect = QUIRKS[name]?.effect;
      if (effect) this.effects.push(effect);
    }
  }
}
