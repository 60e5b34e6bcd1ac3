// A request may hold private passages, so the store has only its outline: a hash for each part, and for each line.
import * as z from 'zod';
import { digest } from '../core/hash.js';
import { remember } from '../core/remember.js';
import { asText } from '../core/text.js';
import { asList, type Fields, isFields, valueAt } from '../core/values.js';
import type { CallSummary } from '../model/calls.js';
import type { Store } from '../store/store.js';
import type { Relay } from './relay.js';
import type { SeenRequest } from './request.js';

const outlineSchema = z.array(z.object({ part: z.string(), hash: z.string(), lines: z.string() }));
export type Outline = z.infer<typeof outlineSchema>;

/** Enough to tell a line from its neighbours, and too few to confirm a guess at it. */
const LINE_HASH = 4;
/** Longer than any line that people write: an image, or a file. */
const LONGEST_LINE = 20_000;
/** A known setting, or the name of a variable. */
const PUBLIC_HEADER = /^(anthropic-beta|anthropic-version|openai-beta|content-type):|: (\w+ )?\$\w+$/;
const TURNS = ['messages', 'input', 'contents'];
const INSTRUCTIONS = ['system', 'instructions', 'systemInstruction', 'system_instruction'];

/** Text line by line, and every other value as `name: value`. */
function linesOf(value: unknown, name = ''): string[] {
  if (Array.isArray(value) && value.some(isFields)) return value.flatMap((item) => linesOf(item, name));
  if (isFields(value)) {
    return Object.entries(value).flatMap(([key, inner]) => {
      if (key === 'role' || (key === 'type' && /text$/.test(String(inner)))) return [];
      const isWrapper = ['content', 'text', 'parts', 'function', 'properties'].includes(key);
      return linesOf(inner, isWrapper ? name : [name, key].filter(Boolean).join('.'));
    });
  }
  return `${name && `${name}: `}${asText(value)}`
    .split('\n')
    .map((line) => (line.length > LONGEST_LINE ? `[${line.length} characters, ${digest(line).slice(0, 8)}]` : line));
}

function partsOf({ identity: { address, headers, body } }: SeenRequest): [part: string, lines: string[]][] {
  const nameOf = (tool: unknown): string =>
    asText(valueAt(tool, ['function', 'name']) ?? valueAt(tool, ['name']) ?? valueAt(tool, ['type']) ?? 'built in');
  const fields = Object.entries(body).flatMap(([field, value]): [string, string[]][] => {
    if (TURNS.includes(field)) {
      return asList(value).map((turn, index) => {
        const role = valueAt(turn, ['role']);
        return [`message ${index + 1}${role ? ` (${role})` : ''}`, linesOf(turn)];
      });
    }
    if (field === 'tools') {
      const tools = asList(value).flatMap((tool) => asList((tool as Fields | null)?.functionDeclarations ?? tool));
      return tools.map((tool) => [`tool ${nameOf(tool)}`, linesOf(tool)]);
    }
    const part = INSTRUCTIONS.includes(field) ? 'instructions' : field === 'model' ? field : `parameter ${field}`;
    return [[part, linesOf(value)]];
  });
  // A header that we do not know may hold a secret that we do not know either.
  const shownHeaders = Object.entries(headers).map(([name, value]): [string, string[]] => [
    `header ${name}`,
    [PUBLIC_HEADER.test(`${name}: ${value}`) ? value : `[hidden ${digest(value).slice(0, 8)}]`],
  ]);
  return [['address', [address]], ...fields, ...shownHeaders];
}

export function lineHashes({ lines }: Outline[number]): string[] {
  return lines.match(new RegExp(`.{${LINE_HASH}}`, 'g')) ?? [];
}

export class Outlines {
  constructor(
    private readonly store: Store,
    private readonly relay: Relay,
  ) {}

  /** A retry's outline is not stored, though its text may be just what a first trial's lacks. */
  add(request: SeenRequest, isFirst: boolean): void {
    const outline = partsOf(request).map(([part, text]) => {
      const hash = digest(text).slice(0, 12);
      const hashed = (): string => text.map((line) => digest(line).slice(0, LINE_HASH)).join('');
      return { part, hash, lines: remember(this.relay.parts, hash, () => ({ text, lines: hashed() })).lines };
    });
    if (isFirst && !this.of(request.hash)) this.store.put(digest('outline/1', request.hash), outline);
  }

  of(hash: string): Outline | undefined {
    return this.store.get(digest('outline/1', hash), outlineSchema)?.value;
  }

  /** Undefined unless this run has seen the part. */
  textOf({ hash }: Outline[number]): string[] | undefined {
    return this.relay.parts.get(hash)?.text;
  }

  /** Stores the hashes of calls that many answers share, and gives the list's name, which their order does not change. */
  list(calls: readonly { request: SeenRequest }[]): string {
    const hashes = [...new Set(calls.map(({ request }) => request.hash))];
    const name = digest('requests/1', hashes.toSorted());
    if (!this.store.get(name, z.unknown())) this.store.put(name, hashes);
    return name;
  }

  /** The hashes of all the requests that a trial may have made. */
  requestsIn({ requests, untied }: CallSummary): string[] {
    return [...((untied && this.store.get(untied, z.array(z.string()))?.value) || []), ...requests];
  }
}
