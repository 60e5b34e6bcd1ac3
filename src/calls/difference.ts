// Where two trials' requests first part ways.
import { diffArrays } from 'diff';
import type { ChangedPart } from '../model/calls.js';
import { lineHashes, type Outline, type Outlines } from './outlines.js';

export interface RequestDifference {
  /** Its place among head's requests, from 1. Past their end if head only leaves requests out. */
  request: number;
  parts: ChangedPart[];
  /** The sides whose lines this run has not seen. */
  unseen: ('base' | 'head')[];
}

/** A diff of two long and unlike texts takes long, and shows only that all is new. */
const MOST_EDITS = 2000;

function sharedParts(a: Outline, b: Outline): number {
  const hashes = new Set(a.map(({ hash }) => hash));
  return b.filter(({ hash }) => hashes.has(hash)).length;
}

/** The places of the lines that only the first has, and of those that only the second has. */
function changedLines(before: string[], after: string[]): [number[], number[]] {
  const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!changes) return [[...before.keys()], [...after.keys()]];
  const placesOf = (own: 'added' | 'removed', other: 'added' | 'removed'): number[] =>
    changes
      .filter((change) => !change[other])
      .flatMap((change) => change.value.map(() => change[own]))
      .flatMap((changed, place) => (changed ? place : []));
  return [placesOf('removed', 'added'), placesOf('added', 'removed')];
}

/** Head's first request that base did not send, against the most like it of those that only base sent. */
export function firstDifference(base: string[], head: string[], outlines: Outlines): RequestDifference | undefined {
  const [onBase, onHead] = [new Set(base), new Set(head)];
  const place = head.findIndex((hash) => !onBase.has(hash));
  const after = place < 0 ? [] : outlines.of(head[place] as string);
  const [before = []] = base
    .flatMap((hash) => (onHead.has(hash) ? [] : [outlines.of(hash) ?? []]))
    .sort((a, b) => sharedParts(b, after ?? []) - sharedParts(a, after ?? []));
  if (!after || before.length + after.length === 0) return undefined;

  const unseen = new Set<'base' | 'head'>();
  // A message that was put in, or taken out, only moves those after it.
  const moved = (part: Outline[number], others: Outline): boolean =>
    others.some(({ part: name, hash }) => hash === part.hash && unnumbered(name) === unnumbered(part.part));
  const [removed, added] = [before.filter((part) => !moved(part, after)), after.filter((part) => !moved(part, before))];
  const parts = [...new Set([...added, ...removed].map(({ part }) => part))].map((name): ChangedPart => {
    const [old, now] = [removed, added].map((side) => side.find(({ part }) => part === name));
    const [gone, fresh] = changedLines(old ? lineHashes(old) : [], now ? lineHashes(now) : []);
    const textOf = (side: 'base' | 'head', part: Outline[number] | undefined, places: number[]): string | undefined => {
      const lines = part && places.length > 0 ? outlines.textOf(part) : [];
      if (!lines) unseen.add(side);
      return lines && places.map((line) => lines[line]).join('\n');
    };
    return { part: name, base_lines: textOf('base', old, gone), head_lines: textOf('head', now, fresh) };
  });
  return { request: (place < 0 ? head.length : place) + 1, parts, unseen: [...unseen] };
}

function unnumbered(part: string): string {
  return part.replace(/^message \d+/, 'message');
}
