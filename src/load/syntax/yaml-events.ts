import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { DEEPEST } from '../../core/values.js';

/** The start of a line that opens with a closing bracket, unless it is the first line of a block of text. */
const CLOSING_LINE = /\n(?= *[\]}])(?<![|>][-+\d]*\s+)/g;
const UNPRINTABLE = /(?![\t\n\x85])\p{Cc}|[\ufffe\uffff]/gu;
const OFFSETS = ['start', 'valueStart', 'valueEnd', 'anchorStart', 'anchorEnd', 'tagStart', 'tagEnd'];

/**
 * The parser's events for a text. It refuses two things that people write and other tools read: a closing bracket
 * level with its key, and control characters. Events hold only offsets, so it is given a copy without those two.
 */
export function eventsOf(text: string): Event[] {
  const added: number[] = [];
  const strict = text.replace(UNPRINTABLE, '_').replace(CLOSING_LINE, (_, offset: number) => {
    added.push(offset + 1 + added.length);
    return '\n ';
  });
  let passed = 0;
  // Offsets come almost in order, so each is found in a step or two from the last.
  const original = (offset: number): number => {
    while (passed > 0 && (added[passed - 1] as number) >= offset) passed--;
    while (passed < added.length && (added[passed] as number) < offset) passed++;
    return offset - passed;
  };
  try {
    // This limit only guards the parser's stack. `YamlValues` holds the real one.
    const events = parseEvents(strict, { maxDepth: DEEPEST * 2 });
    for (const event of (added.length > 0 ? events : []) as unknown as Record<string, number>[]) {
      for (const key of OFFSETS) if ((event[key] ?? 0) > 0) event[key] = original(event[key] as number);
    }
    return events;
  } catch (error) {
    if (error instanceof YAMLException && error.mark) error.mark.position = original(error.mark.position);
    throw error;
  }
}
