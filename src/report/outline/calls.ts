// What the two sides sent their model.
import { count, grouped } from '../../core/text.js';
import type { CallLimit, CallsReport, ChangedPart } from '../../model/calls.js';
import { excerpts, gap } from '../diff/excerpts.js';
import { type Block, code, type Detail, type Line, paragraph } from './blocks.js';

const SHOWN_PARTS = 3;
const SHOWN_LINES = 6;

const LIMITS: Record<CallLimit['cause'], Line> = {
  address: [
    ' were not replayed, since that is not a known hosted provider. If no pull request can alter what answers there, set ',
    code('replay: true'),
    ' on the target.',
  ],
  state: [' were not replayed, since they use something that the provider keeps, such as a hosted tool.'],
  connection: [" were not seen, since they use a proxy or a certificate of the application's own."],
};

function marked(mark: string, text: string): string[] {
  const lines = text ? text.split('\n') : [];
  const rest = lines.length > SHOWN_LINES ? [gap(lines.length - SHOWN_LINES, 'more line')] : [];
  return [...lines.slice(0, SHOWN_LINES), ...rest].map((line) => `${mark} ${line}`);
}

/** Changed lines as a diff. A part with no name gets no title. */
export function diffListing(parts: readonly ChangedPart[], { excerpt }: Detail, most = SHOWN_PARTS): Block[] {
  const lines = parts.slice(0, most).flatMap(({ part, base_lines: base, head_lines: head }) => {
    const [before, after] = excerpt > 0 ? excerpts(base ?? '', head ?? '', excerpt) : ['', ''];
    const unknown = '[lines whose text is not stored]';
    return [
      ...(part ? [`@@ ${part} @@`] : []),
      ...marked('-', base === undefined ? unknown : before),
      ...marked('+', head === undefined ? unknown : after),
    ];
  });
  if (parts.length > most) lines.push(`@@ and ${count(parts.length - most, 'more part')} @@`);
  return lines.length > 0 ? [{ kind: 'listing', language: 'diff', text: lines.join('\n') }] : [];
}

function differenceBlocks({ compared, same, difference }: CallsReport, detail: Detail): Block[] {
  if (!difference) return [];
  const { id, request = 1, parts } = difference;
  const share = same === 0 ? '' : ` in ${grouped(compared - same)} of ${count(compared, 'case')}`;
  const sentence = `Here is the first difference, in ${request > 1 ? `request ${request} of ` : ''}`;
  return [
    paragraph(`The model was sent something else${share}. ${sentence}`, code(id), ':'),
    ...diffListing(parts, detail),
  ];
}

/** What stays in sight. The difference does when the suite `blocks`, since it is then the likely cause. */
export function callsBlocks(calls: CallsReport | undefined, blocks: boolean, detail: Detail): Block[] {
  if (!calls || calls.compared === 0) return [];
  const { compared, same, varies, limit } = calls;
  if (same === compared && limit?.cause !== 'connection') {
    return [paragraph(`The model was sent the same requests as on base, in ${count(compared, 'case')}.`)];
  }
  const warning =
    'A request changes from one run to the next, so it cannot be replayed, and each check pays for it. In ';
  return [
    ...(blocks ? differenceBlocks(calls, detail) : []),
    ...(varies ? [paragraph(warning, code(varies.id), ':'), ...diffListing(varies.parts, detail)] : []),
  ];
}

/** The difference, where it blocks nothing, and which calls were not seen or not replayed. */
export function foldedCallsBlocks(calls: CallsReport | undefined, blocks: boolean, detail: Detail): Block[] {
  if (!calls) return [];
  const { compared, limit } = calls;
  const unseen = "No model call was seen, so none was replayed, and a provider's outage cannot be told from a fault.";
  return [
    ...(blocks ? [] : differenceBlocks(calls, detail)),
    ...(limit ? [paragraph('Model calls to ', code(limit.host), ...LIMITS[limit.cause])] : []),
    ...(compared === 0 ? [paragraph(unseen)] : []),
  ];
}
