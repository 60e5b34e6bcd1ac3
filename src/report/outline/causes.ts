// The edits that `blame` found.
import { groupBy } from '../../core/batch.js';
import { count, grouped } from '../../core/text.js';
import type { Cause } from '../../model/cause.js';
import type { SuiteReport } from '../../model/report.js';
import { type Block, code, codeList, type Detail, joined, type Line, paragraph } from './blocks.js';
import { diffListing } from './calls.js';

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

export function causeBlocks(suite: SuiteReport, detail: Detail): Block[] {
  const { causes = [], causes_note: note } = suite;
  const groups = [...groupBy(causes, ({ cases }) => JSON.stringify(cases)).values()];
  const blocks = groups.flatMap((group) => {
    const ids = group[0]?.cases ?? [];
    const shown = group.slice(0, SHOWN_EDITS);
    const places = joined(shown.map(placeOf), ' and ');
    const rest = group.length > SHOWN_EDITS ? ` and ${count(group.length - SHOWN_EDITS, 'more edit')}` : '';
    const verb = group.length > 1 ? `${rest} together caused` : ' caused';
    const isAll = groups.length === 1 && !note;
    const harm = isAll ? [' this', ...harmOf(suite, ids)] : [' the fall in ', ...codeList(ids, 3), '.'];
    const edits = shown.map((edit) => ({ ...edit, part: group.length > 1 ? `${edit.file}:${edit.line}` : '' }));
    return [paragraph(...places, verb, ...harm), ...diffListing(detail.excerpt ? edits : [], detail, SHOWN_EDITS)];
  });
  const lead = causes.length > 1 && !note ? [paragraph('No single edit accounts for the fall.')] : [];
  return [...lead, ...blocks, ...(note ? [paragraph(note)] : [])];
}
