// The one waiver that a blocked suite offers its author.
import { asList } from '../core/values.js';
import type { SuggestedWaiver } from '../model/report.js';
import { outcomeName } from '../plan/waivers.js';

/** More broken cases than this go into `outcome`, as marks. */
const MOST_NAMED = 8;
/** Past this the link that carries the waiver would be too long. It then holds for the reviewed commits alone. */
const MOST_MARKED = 400;

/** A part of the waiver. `broke` are cases that the statistics picked, which a reviewer need not see named. */
export interface WaiverPart extends SuggestedWaiver {
  broke?: string[];
}

/**
 * For the change that `state` names, `outcome` accepts everything. The other keys say what is accepted, and keep it so
 * after later pushes. An edit to the suite alone needs no `outcome`.
 */
export function offerWaiver(parts: readonly WaiverPart[], state: (() => string) | undefined): SuggestedWaiver[] {
  if (parts.length === 0) return [];
  const distinct = (key: 'case' | 'criterion' | 'change' | 'broke'): string[] => [
    ...new Set(parts.flatMap((part) => asList(part[key]))),
  ];
  const broke = distinct('broke');
  const [named, marked] = broke.length > MOST_NAMED ? [[], broke.slice(0, MOST_MARKED)] : [broke, []];
  const names = {
    case: [...new Set([...distinct('case'), ...named])],
    criterion: distinct('criterion'),
    change: distinct('change'),
  };
  const waiver: SuggestedWaiver = {};
  for (const [key, values] of Object.entries(names) as [keyof typeof names, string[]][]) {
    if (values.length > 0) waiver[key] = values.length === 1 ? values[0] : values;
  }
  const drops = parts.flatMap(({ drop = {} }) => Object.entries(drop));
  if (drops.length > 0) waiver.drop = Object.fromEntries(drops);
  if (state) waiver.outcome = outcomeName(state(), marked);
  return [waiver];
}
