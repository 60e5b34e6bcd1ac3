import { parseJson } from '../../core/json.js';
import { asText } from '../../core/text.js';
import { isFields } from '../../core/values.js';
import type { Turn } from '../../model/report.js';
import { laidOut } from '../diff/structure.js';

function callText(name: unknown, given: string): string {
  return `${asText(name)}(${laidOut(given) ?? given})`;
}

/** Tool calls as `name({ … }) → result`. A list that was cut is no longer JSON, and stays as it is. */
export function callsText(json: string): string {
  const calls = parseJson(json);
  if (!Array.isArray(calls) || !calls.every(isFields)) return json;
  const resultText = (result: unknown): string =>
    result === undefined ? '' : ` → ${laidOut(asText(result)) ?? asText(result)}`;
  return calls.map((call) => callText(call.name, asText(call.arguments)) + resultText(call.result)).join('\n');
}

/** What a turn says, and then the tools that it calls. */
export function turnText({ text, tool_calls = [] }: Turn, isRaw = false): string {
  const calls = tool_calls.map((call) =>
    isRaw ? `${call.name}(${call.arguments})` : callText(call.name, call.arguments),
  );
  return [isRaw ? text : (laidOut(text) ?? text), ...calls].filter(Boolean).join('\n');
}

/** Whether to set it in a fixed-width font. */
export function looksLikeCode(text: string): boolean {
  return /^\s*(\{|\[(?!…|masked|secret:))|^[\w.-]+\(\{/.test(text);
}

/** A turn's role, and the agent or tool that spoke in it. */
export function speakerOf({ role, name }: Turn): string {
  return name === undefined ? role : `${role} (${name})`;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/gu;
const DIRECTION_SAMPLE = 2000;

/** The direction of most of a text's letters. A browser goes by the first, which may be our own mark of a cut. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  const letters = text.slice(0, DIRECTION_SAMPLE).replace(/\P{L}/gu, '');
  return !looksLikeCode(text) && 2 * (letters.match(RIGHT_TO_LEFT)?.length ?? 0) > letters.length ? 'rtl' : 'ltr';
}
