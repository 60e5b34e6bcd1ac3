// What a reviewer should know of a change although it blocks nothing: its use of tools, and how base does on its new cases.
import { groupBy } from '../../core/batch.js';
import { count, grouped } from '../../core/text.js';
import { type CaseReport, MOST_ADDED_TRIED, type SuiteReport } from '../../model/report.js';
import { type Block, bullets, code, type Detail, type Line, paragraph } from './blocks.js';
import { idsOf } from './cases.js';
import type { SuiteView } from './selection.js';

function titledList(title: string, lines: Line[], { rows }: Detail): Block[] {
  return lines.length ? [paragraph({ strong: title }), ...bullets(lines, rows)] : [];
}

export function toolUseBlocks({ tool_use = [] }: SuiteReport, detail: Detail): Block[] {
  const lines = tool_use.map(({ tool, base, head }) => [code(tool), `: ${grouped(base)} → ${count(head, 'case')}`]);
  return titledList('Tool use', lines, detail);
}

/** The present tense is kept for what retries have confirmed. */
function againstBase({ base, head, confirmation }: CaseReport): string {
  if (!base)
    return `no result on base, which gave an error or was not asked (it is asked ${MOST_ADDED_TRIED} added cases at most)`;
  const passesHere = head?.verdict === 'pass';
  if (base.verdict === 'pass')
    return passesHere
      ? 'never failed, since it passed its one trial on base too'
      : 'passed on base and failed here, in one trial of each';
  const failed = base.verdict === 'error' ? 'crashed' : 'failed';
  if (!passesHere) return `${failed} on base, and failed here too`;
  if (confirmation?.outcome === 'confirmed') return `fails on base, passes here (${confirmation.summary})`;
  const doubt = confirmation ? `but retries did not confirm that (${confirmation.summary})` : 'in one trial of each';
  return `${failed} on base and passed here, ${doubt}`;
}

export function addedBlocks({ selection: { added } }: SuiteView, detail: Detail): Block[] {
  if (!added.some(({ base }) => base)) return [];
  const rank = ({ confirmation }: CaseReport): number => Number(confirmation?.outcome === 'confirmed');
  const confirmedFirst = [...added].sort((a, b) => rank(b) - rank(a));
  const lines = [...groupBy(confirmedFirst, againstBase)].map(([words, cases]) => [...idsOf(cases), `: ${words}`]);
  return titledList('Added cases', lines, detail);
}
