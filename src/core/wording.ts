import { distance } from 'fastest-levenshtein';
import { clip } from './text.js';

/** A user's value inside a message: quoted, on one line and short. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(clip(value, 80));
  return typeof value === 'number' ? String(value) : clip(JSON.stringify(value) ?? 'nothing', 80);
}

/** "a, b or c". */
export function either(options: readonly string[]): string {
  return options.length < 2 ? options.join('') : `${options.slice(0, -1).join(', ')} or ${options.at(-1)}`;
}

/** A name without its case, spaces and punctuation, so that "Actual Output" is `actual_output`. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

/** What other tools, or plain English, call the things that have a name here. */
const OTHER_NAMES: Record<string, string[]> = {
  cases: ['tests', 'dataset', 'data', 'fixtures', 'examples', 'goldens'],
  checks: ['assert', 'asserts', 'assertions'],
  criteria: ['criterion', 'dimensions'],
  anchors: ['levels', 'scores', 'bands'],
  scale: ['type', 'range'],
  id: ['name', 'key'],
  description: ['desc', 'question', 'prompt', 'criteria'],
  steps: ['evaluationsteps'],
  min: ['minimum', 'minscore', 'threshold'],
  pass_threshold: ['passmark', 'passscore', 'minscore'],
  accept: ['waivers', 'waive'],
  judge: ['grader', 'model'],
  ask: ['question'],
  faithfulness: ['groundedness', 'hallucination'],
};

/** The candidate that `written` is most likely a slip for, if any is close. */
export function closest(written: string, candidates: readonly string[]): string | undefined {
  const typed = looseName(written.slice(0, 200));
  const slips = (name: string): number => {
    const letters = looseName(name);
    const swapped = letters.length === typed.length && [...letters].sort().join() === [...typed].sort().join();
    const edits = distance(typed, letters) - (swapped && letters !== typed ? 1 : 0);
    return edits <= Math.max(1, letters.length / 3) && edits < letters.length - 1 ? edits : Number.POSITIVE_INFINITY;
  };
  const cost = (name: string): number => {
    if (Object.hasOwn(OTHER_NAMES, name) && OTHER_NAMES[name]?.includes(typed)) return 1.25;
    return Math.min(slips(name), ...name.split('_').map((word) => slips(word) + 1.5));
  };
  const [best] = candidates.map((name) => ({ name, cost: cost(name) })).sort((a, b) => a.cost - b.cost);
  return best && Number.isFinite(best.cost) ? best.name : undefined;
}

/** The end of a message that names something unknown. */
export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : `; did you mean ${quote(suggestion)}?`;
}
