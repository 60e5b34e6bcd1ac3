import type { Trace } from '../../model/trace.js';
import { type Block, code, paragraph } from './blocks.js';

function titled(title: string, text: string): string[] {
  return text ? [title, text.replace(/^/gm, '  ')] : [];
}

/** What `--verbose` adds to the terminal's view. */
export function traceBlocks(suiteName: string, { id, trial, outcome, transcript, calls, log }: Trace): Block[] {
  const lines = [
    ...titled('Transcript', transcript),
    ...calls.flatMap(({ request, reply, replayed }, index) => [
      ...titled(`Model call ${index + 1}${index > 0 ? ', less what the call before it sent' : ''}`, request),
      ...titled(`Reply ${index + 1}${replayed ? ', replayed' : ''}`, reply),
    ]),
    ...titled('Log', log),
  ];
  const about =
    id === undefined ? ['not tied to one case'] : [code(id), trial ? `, trial ${trial}` : '', ` · ${outcome}`];
  return [
    paragraph({ strong: '──' }, ` ${suiteName}: `, ...about),
    { kind: 'listing', language: 'text', text: lines.join('\n') },
  ];
}
