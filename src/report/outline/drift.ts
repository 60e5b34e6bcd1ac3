import { count, list } from '../../core/text.js';
import type { Drift } from '../../model/history.js';
import { type Block, bullets, code, type Detail, type Line, paragraph } from './blocks.js';

/** The headline of a monitored suite that has no finding. */
export const DRIFT_STATES: Record<Drift['state'], string> = {
  first: 'first record',
  new_series: 'a new series starts, since the suite was edited',
  steady: 'no drift',
  drifted: 'drifted',
  recovered: 'recovered',
  accepted: 'accepted as the new normal',
};

const MOST_COMMITS = 50;
/** A report with no more rows than this has been shortened to fit, and has no room for a long list of commits. */
const SHORTENED_ROWS = 10;

const day = (date: string): string => date.slice(0, 10);
const short = (sha: string): string => sha.slice(0, 7);

/** What the results were compared with, and what else has changed since: the models and the commits. */
export function driftBlocks(drift: Drift, detail: Detail): Block[] {
  const { since, first_seen, models = [], commits, uncommitted } = drift;
  const facts = [
    since && `Compared with the record of ${day(since.date)}${since.commit ? ` (${short(since.commit)})` : ''}.`,
    first_seen && `The drift was first seen on ${day(first_seen)}.`,
    ...models.map(({ role, before, after }) => `The ${role}'s model changed: ${list(before)} → ${list(after)}.`),
    uncommitted && 'The working tree has uncommitted edits, which were measured too.',
    commits && (commits.length ? `${count(commits.length, 'commit')} since then:` : 'No commit was made since then.'),
  ].filter(Boolean);
  const lines = commits?.map(({ sha, subject = '' }): Line => [code(short(sha)), ` ${subject}`]) ?? [];
  const limit = detail.rows > SHORTENED_ROWS ? Math.max(detail.rows, MOST_COMMITS) : detail.rows;
  return facts.length ? [paragraph(facts.join(' ')), ...bullets(lines, limit)] : [];
}
