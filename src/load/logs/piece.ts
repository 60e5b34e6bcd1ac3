import type { Fields } from '../../core/values.js';

/** What one mapping in a log stands for. The `parts` of a turn or group are still as logged, and are read in turn. */
export type Piece =
  | { is: 'turn'; role: string; parts: unknown[]; calls?: unknown; callId?: unknown }
  | { is: 'group'; parts: unknown[] }
  | { is: 'text'; text: string }
  | { is: 'attachment'; logged: Fields }
  | { is: 'call'; name: unknown; input: unknown; id: unknown }
  | { is: 'result'; content: unknown; id: unknown }
  | { is: 'thinking' };

/** Reads a message, a part of one or a tool call. Undefined when it is not in this format. */
export type LogFormat = (logged: Fields) => Piece | Piece[] | undefined;

export const THINKING: Piece = { is: 'thinking' };

export const turn = (role: string, ...parts: unknown[]): Piece & { is: 'turn' } => ({ is: 'turn', role, parts });
export const group = (...parts: unknown[]): Piece => ({ is: 'group', parts });
export const attachment = (logged: Fields): Piece => ({ is: 'attachment', logged });
export const call = (name: unknown, input: unknown, id?: unknown): Piece => ({ is: 'call', name, input, id });
export const result = (content: unknown, id?: unknown): Piece => ({ is: 'result', content, id });

export function text(written: unknown): Piece | undefined {
  return typeof written === 'string' ? { is: 'text', text: written } : undefined;
}

/** A value that should be a mapping, so that its keys can be read without a check. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

export function typeOf({ type }: Fields): string {
  return typeof type === 'string' ? type : '';
}
