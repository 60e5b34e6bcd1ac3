import { type Document, isMap, isScalar, type Pair, Scalar, type YAMLMap } from 'yaml';
import { asText, list } from '../core/text.js';
import { type Fields, isFields, valueAt } from '../core/values.js';
import { bandOf } from '../load/lint/anchors.js';
import { leavesOf, suggestScale } from '../load/lint/scores.js';
import { withReadyMade } from '../load/ready-made.js';
import { normalise, parseScale, type Scale } from '../model/scale.js';
import { setting, withComments } from './changes.js';

/** Stands between the texts of two anchors that land on one level. */
const JOINER = ' Or: ';

/** Takes a level of the old scale to the new one. */
type Convert = (level: number) => number;

interface Anchor {
  low: number;
  high: number;
  pair: Pair;
  /** The keys, as they were written, of the anchors that it stands for. */
  keys: string[];
}

/**
 * Gives a criterion another scale, and moves its anchors, `min` and tree leaves to the same places on it. The change
 * returns what else it did, in sentences for the person who chose the scale.
 */
export function rescaling(index: number, name: string): (tree: Document) => string[] {
  return (tree) => {
    const path = ['criteria', index];
    const criterion = valueAt(withReadyMade(tree.toJS()), path);
    const written = valueAt(tree.toJS(), path);
    setting([...path, 'scale'], name)(tree);
    const oldName = asText(valueAt(criterion, ['scale']));
    const [from, to] = [parseScale(oldName) ?? parseScale(suggestScale(oldName) ?? ''), parseScale(name)];
    if (!from || !to || !isFields(written)) return [];
    // Scores that fit only the new scale were written for it: it was the scale that was wrong.
    if (!fits(written, from) && fits(written, to)) return [];

    const min = minimumOf(written, from);
    const convert = converter(from, to, min);
    const anchors = tree.getIn([...path, 'anchors'], true);
    const notes = isMap(anchors) ? convertAnchors(tree, anchors, from, to, convert) : [];
    if (min !== undefined) {
      const level = levelName(convert(min), to);
      setting([...path, 'min'], level === 'fail' ? undefined : level)(tree);
      const fate = level === 'fail' ? 'was removed, since every score meets it' : `is now ${level}`;
      if (level !== written.min) notes.push(`The minimum of ${asText(written.min)} ${fate}.`);
    }
    for (const [leafPath, leaf] of leavesOf(written.tree, [...path, 'tree'])) {
      const band = bandOf(String(leaf), from);
      if (band) setting(leafPath, levelName(convert(band.low), to))(tree);
    }
    return notes;
  };
}

/** The lowest level that meets the criterion's `min`, if that is on the scale. */
function minimumOf({ min }: Fields, scale: Scale): number | undefined {
  return bandOf(String(typeof min === 'number' ? Math.ceil(min) : min), scale)?.low;
}

function fits(criterion: Fields, scale: Scale): boolean {
  const { anchors, tree, min } = criterion;
  const levels = [...Object.keys(isFields(anchors) ? anchors : {}), ...leavesOf(tree, []).map(([, leaf]) => leaf)];
  const minFits = min === undefined || minimumOf(criterion, scale) !== undefined;
  return minFits && levels.every((level) => bandOf(String(level), scale));
}

function converter(from: Scale, to: Scale, min = from.low): Convert {
  const exact: Convert = (level) => to.low + ((level - from.low) * (to.high - to.low)) / (from.high - from.low);
  const nearest: Convert = (level) => {
    // A tie goes towards the middle. The middle itself is no pass.
    const rounded = normalise(level, from) < 0.5 ? Math.round(exact(level)) : Math.ceil(exact(level) - 0.5);
    // A level between the ends stays between them where there is room, so that the ends keep their meaning.
    const isInner = level > from.low && level < from.high && to.high - to.low > 1;
    return isInner ? Math.min(Math.max(rounded, to.low + 1), to.high - 1) : rounded;
  };
  if (min === from.low) return nearest;
  // The minimum rounds up, so it never gets laxer. What met it still meets it, and what missed it still misses it.
  const newMin = Math.ceil(exact(min));
  return (level) => (level >= min ? Math.max(nearest(level), newMin) : Math.min(nearest(level), newMin - 1));
}

function levelName(level: number, { kind }: Scale): string | number {
  if (kind !== 'pass_fail') return level;
  return level ? 'pass' : 'fail';
}

/** Anchors that land on one level are joined, so no words are lost. Any that is off the old scale stays as it is. */
function convertAnchors(tree: Document, map: YAMLMap, from: Scale, to: Scale, convert: Convert): string[] {
  const old = map.items
    .flatMap((pair): Anchor[] => {
      const band = bandOf(String(pair.key), from);
      return band ? [{ ...band, pair, keys: [String(pair.key)] }] : [];
    })
    .sort((a, b) => a.low - b.low || a.high - b.high);
  const placed: Anchor[] = [];
  for (const [index, { low, high, pair, keys }] of old.entries()) {
    const anchor = { low: convert(low), high: convert(high), pair, keys };
    // A band cannot span pass and fail. One that would is a pass only if it reaches the top.
    if (to.kind === 'pass_fail') anchor.low = anchor.high = high === from.high ? anchor.high : anchor.low;
    const last = placed.at(-1);
    const touched = low - (old[index - 1]?.high ?? low) <= 1;
    if (last && !separate(last, anchor, touched)) join(tree, map, last, pair);
    else placed.push(anchor);
  }
  for (const { low, high, pair } of placed)
    pair.key = withComments(new Scalar(low === high ? levelName(low, to) : `${low}-${high}`), pair.key);
  // An anchor that was left as it is may now share its key with one that moved.
  for (const anchor of placed) {
    const twin = map.items.find((other) => other !== anchor.pair && String(other.key) === String(anchor.pair.key));
    if (twin) join(tree, map, anchor, twin);
  }
  const joined = placed.filter(({ keys }) => keys.length > 1);
  return joined.map(({ keys, pair }) => `Anchors ${list(keys)} were joined at ${pair.key}, so check the wording.`);
}

/** Moves a band's edge so that two neighbours do not overlap, and still touch if they did. False if they cannot part. */
function separate(lower: Anchor, upper: Anchor, touched: boolean): boolean {
  const overlap = upper.low <= lower.high;
  if (!overlap && !touched) return true;
  if (upper.high > Math.max(upper.low, lower.high)) upper.low = lower.high + 1;
  else if (lower.low < Math.min(lower.high, upper.low)) lower.high = upper.low - 1;
  return upper.low > lower.high;
}

function join(tree: Document, map: YAMLMap, { pair: kept, keys }: Anchor, gone: Pair): void {
  keys.push(String(gone.key));
  const texts = [kept, gone].map(({ value }) => asText((isScalar(value) ? value.value : value) ?? '').trim());
  kept.value = withComments(tree.createNode(texts.filter(Boolean).join(JOINER)), kept.value, gone.value);
  if (isScalar(kept.key)) withComments(kept.key, gone.key);
  map.items = map.items.filter((pair) => pair !== gone);
}
