import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { digest } from '../core/hash.js';
import type { Store } from '../store/store.js';
import type { Call, Protocol, Tag } from './protocols/protocol.js';

interface Quirk {
  /** What the endpoint's complaint says. */
  sign: RegExp;
  mend(call: Call): Partial<Call>;
  /** It gives up only something that we added, which changes no answer. Nothing else is ever mended for a target. */
  ours?: true;
  /** What to tell the user, if it bears on the results. */
  effect?: string;
}

function withoutParam(name: string): Quirk {
  return {
    sign: new RegExp(`\\b${name}\\b`),
    mend: ({ params: { [name]: _, ...params } }) => ({ params }),
    effect: `${name}, so it is left out`,
  };
}

function withoutTag(tag: Tag, sign: RegExp): Quirk {
  return { sign, mend: ({ tags }) => ({ tags: tags.filter((other) => other !== tag) }), ours: true };
}

const FORMAT =
  /response_format|json_schema|json_object|response_?schema|structured output|json mode|(text|output_config)\.format|output_config(?!\.)/i;

/** In the order in which they are tried and applied. */
const QUIRKS = {
  prompt_cache: {
    sign: /prompt_cache|cache_control/,
    mend: () => ({ cache: undefined, cacheKey: undefined }),
    ours: true,
  },
  service_tier: { sign: /service.tier|\bflex\b/i, mend: () => ({ flex: false }), ours: true },
  seed_tag: withoutTag('seed', /\bseed\b/),
  user_tag: withoutTag('user', /^user$|["'`]user["'`]|user_id|\bmetadata\b/),
  short_schema: {
    sign: new RegExp(`\\$ref|\\$defs|${FORMAT.source}`, 'i'),
    mend: ({ format }) => ({ format: typeof format === 'object' ? { ...format, short: undefined } : format }),
    ours: true,
  },
  // OpenRouter does not say which parameter it found no provider for, and this is the likeliest.
  logprobs: {
    sign: /log_?probs|log probabilities|^include|handle the requested parameters/i,
    mend: () => ({ topLogprobs: undefined }),
    effect: 'logprobs, so scores are not weighted by probability',
  },
  max_completion_tokens: { sign: /\bmax_tokens\b/, mend: () => ({ newerCapName: true }) },
  token_cap: { sign: /max_(completion_|output_)?tokens/, mend: () => ({ maxTokens: undefined }) },
  // These come before `temperature`, so that it is the one that stays when a pair is refused.
  top_p: withoutParam('top_p'),
  top_k: withoutParam('top_k'),
  seed: withoutParam('seed'),
  temperature: {
    sign: /\btemperature\b|handle the requested parameters/i,
    mend: () => ({ temperature: undefined }),
    effect: 'temperature, so it is left out',
  },
  reasoning_effort: {
    sign: /(\b|_)effort\b|^reasoning$|\bthinking\b/,
    mend: () => ({ reasoningEffort: undefined }),
    effect: 'reasoning_effort, so it is left out',
  },
  json_schema: {
    sign: FORMAT,
    mend: ({ format }) => ({ format: format && 'json' }),
    effect: 'a reply schema, so the prompt alone asks for the format',
  },
  json_mode: { sign: FORMAT, mend: () => ({ format: undefined }) },
} satisfies Record<string, Quirk>;

export type QuirkName = keyof typeof QUIRKS;
const ALL = Object.entries(QUIRKS) as [QuirkName, Quirk][];

/** What an endpoint refuses in requests of one kind, learned from its errors. */
export class Quirks {
  private readonly known = new Set<QuirkName>();
  private readonly unsaved = new Set<QuirkName>();
  private readonly allowed: [QuirkName, Quirk][];
  private readonly keyOf: (name: QuirkName) => string;
  /** The effects of those that this run learned. */
  readonly effects: string[] = [];

  constructor(
    private readonly store: Store,
    private readonly protocol: Protocol,
    onlyOurs: boolean,
    kind: string,
  ) {
    // Endpoints gain features, so each month starts afresh. A refused call is free.
    const month = new Date().toISOString().slice(0, 7);
    this.keyOf = (name) => digest('quirk', kind, month, name);
    this.allowed = ALL.filter(([, quirk]) => quirk.ours || !onlyOurs);
    for (const [name] of this.allowed) if (store.get(this.keyOf(name), z.literal(true))) this.known.add(name);
  }

  /** The call, mended for all that is known and for the `suspected` too. */
  apply(call: Call, suspected: readonly QuirkName[] = []): Call {
    const mended = { ...call };
    for (const [name, { mend }] of this.allowed) {
      if (this.known.has(name) || suspected.includes(name)) Object.assign(mended, mend(mended));
    }
    return mended;
  }

  /** Whether `sent` is worth another try after this complaint, now that it would be mended. */
  learn(sent: Call, complaint: string, remember: boolean): boolean {
    const [name] = this.allowed.find(([, quirk]) => quirk.sign.test(complaint) && this.alters(quirk, sent)) ?? [];
    if (!name) return false;
    if (remember && !this.known.has(name)) this.unsaved.add(name);
    this.known.add(name);
    return true;
  }

  /** The first thing of our own in a call, which a refusal that names nothing may have been about. */
  suspect(sent: Call): QuirkName | undefined {
    return this.allowed.find(([, quirk]) => quirk.ours && this.alters(quirk, sent))?.[0];
  }

  /** For the rest of this run only, since it rests on a guess. */
  assume(...names: QuirkName[]): void {
    for (const name of names) this.known.add(name);
  }

  /** Remembers the quirks for later runs, once a reply has shown that mending them works. */
  confirm(): void {
    for (const [name, { effect }] of this.allowed) {
      if (!this.unsaved.delete(name)) continue;
      this.store.put(this.keyOf(name), true);
      if (effect) this.effects.push(effect);
    }
  }

  private alters({ mend }: Quirk, call: Call): boolean {
    return !isDeepStrictEqual(this.protocol.encode(call), this.protocol.encode({ ...call, ...mend(call) }));
  }
}
