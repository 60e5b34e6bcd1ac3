// The edits that `blame` found.
import { groupBy } from '../../core/batch.js';
import { count, grouped } from '../../core/text.js';
import type { Cause } from '../../model/cause.js';
import type { SuiteReport } from '../../model/report.js';
import { excerpts } from '../diff/excerpts.js';
import { type Block, code, codeList, type Detail, joined, type Line, paragraph } from './blocks.js';
import { marked } from './calls.js';

const SHOWN_EDITS = 4;

function placeOf({ file, line, whole_file: whole }: Cause): Line {
  return whole ? [whole === 'added' ? 'Adding ' : 'Deleting ', code(file)] : [code(`${file}:${line}`)];
}

/** ": 12 of 30 cases fail, up from 0". Under noise the totals may hide a broken case, which is then named. */
function harmOf({ cases, findings }: SuiteReport, ids: string[]): Line {
  const compared = cases.filter(({ base, head }) => base && head);
  const [before, after] = (['base', 'head'] as const).map(
    (side) => compared.filter((item) => item[side]?.verdict !== 'pass').length,
  ) as [number, number];
  const isDrop = findings.some(({ rule }) => rule === 'drop');
  const tells = isDrop ? after - before >= ids.length / 2 : after - before === ids.length;
  if (!tells) return [': ', ...codeList(ids, 3), ' got worse.'];
  const verb = after === 1 ? 'fails' : 'fail';
  return [`: ${grouped(after)} of ${count(compared.length, 'case')} ${verb}, up from ${grouped(before)}.`];
}

function editBlocks(causes: readonly Cause[], { excerpt }: Detail): Block[] {
  const lines = causes.slice(0, excerpt > 0 ? SHOWN_EDITS : 0).flatMap(({ file, line, base_lines, head_lines }) => {
    const [before, after] = excerpts(base_lines, head_lines, excerpt);
    return [...(causes.length > 1 ? [`@@ ${file}:${line} @@`] : []), ...marked('-', before), ...marked('+', after)];
  });
  return lines.length > 0 ? [{ kind: 'listing', language: 'diff', text: lines.join('\n') }] : [];
}

export function causeBlocks(suite: SuiteReport, detail: Detail): Block[] {
  const { causes = [], causes_note: note } = suite;
  const groups = [...groupBy(causes, ({ cases }) => JSON.stringify(cases)).values()];
  const blocks = groups.flatMap((group) => {
    const ids = group[0]?.cases ?? [];
    const places = joined(group.slice(0, SHOWN_EDITS).map(placeOf), ' and ');
    const rest = group.length > SHOWN_EDITS ? ` and ${count(group.length - SHOWN_EDITS, 'more edit')}` : '';
    const verb = group.length > 1 ? `${rest} together caused` : ' caused';
    const isAll = groups.length === 1 && !note;
    const harm = isAll ? [' this', ...harmOf(suite, ids)] : [' the fall in ', ...codeList(ids, 3), '.'];
    return [paragraph(...places, verb, ...harm), ...editBlocks(group, detail)];
  });
  const lead = causes.length > 1 && !note ? [paragraph('No single edit accounts for the fall.')] : [];
  return [...lead, ...blocks, ...(note ? [paragraph(note)] : [])];
}
