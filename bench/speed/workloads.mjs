import { HANDBOOK, replies, tickets } from './corpus.mjs';

const REPEATS = 5;
const HALF_THE_TIME = { figure: 'seconds', share: 0.5 };

const judged = (kind, size, title, rest) => ({ kind, make: replies, size, title, ...rest });
const rows = (kind, size, title, rest) => ({ kind, make: tickets, size, title, ...rest });
const pullRequest = (title, work, passes = [1, REPEATS]) =>
  judged('pullRequest', 40, `${title}: \`check\`, base stored`, { work, passes });

/**
 * `kind` names the method that sets a tool up, and `work` is passed to it; a tool without it sits the workload out.
 * Peers run once for each number of `passes`. A target bounds our figure by a `limit`, or by a `share` of the best
 * peer's, or of our own on the workload that `of` names.
 */
export const WORKLOADS = {
  month: judged('month', 40, "cases of a function on OpenAI's client: a month of pull requests", {
    targets: ['cents', 'centsWithPushes', 'medianSeconds'].map((figure) => ({ figure, share: 0.5 })),
  }),
  'saved-harmless': pullRequest('saved outputs, all reworded', {}),
  'saved-bad': pullRequest('saved outputs, all reworded and one ruined', { bad: true }),
  'live-harmless': pullRequest('cases of a live target, its prompt reworded', { live: true }),
  'live-bad': pullRequest('cases of a live target, its prompt ruining one', { live: true, bad: true }),
  'long-harmless': pullRequest('saved outputs that share 4,000 tokens, all reworded', { policy: HANDBOOK }, [1]),
  judged: judged('judged', 40, 'saved outputs: `run`, nothing stored', { targets: [HALF_THE_TIME] }),
  stored: judged('stored', 40, 'saved outputs: `run`, all stored', {
    targets: [HALF_THE_TIME, { figure: 'calls', limit: 0 }],
  }),
  'rows-372': rows('rows', 372, 'saved rows: `run`', { targets: [HALF_THE_TIME] }),
  'rows-20k': rows('rows', 20_000, 'saved rows: `run`', { targets: [HALF_THE_TIME] }),
  'rows-200k': rows('rows', 200_000, 'saved rows: `run`', {
    oursOnly: true,
    targets: ['seconds', 'megabytes'].map((figure) => ({ figure, share: 12, of: 'rows-20k' })),
  }),
  'custom-check': rows('customCheck', 20_000, 'saved rows under a JavaScript check: `run`'),
  'check-rows': rows('checkRows', 20_000, 'saved rows, one in a hundred changed: `check`'),
  check: judged('check', 10_000, 'judged cases with 10 changed: `check`, base stored', {
    targets: [{ figure: 'beyondJudge', limit: 3 }],
  }),
  library: judged('library', 40, 'judged cases with 10 changed: the library, base stored'),
  action: judged('action', 40, 'judged cases with 10 changed: the Action up to its comment, nothing stored'),
  untouched: judged('untouched', 200, 'untouched suites with 250 files each: `check`'),
  'case-files': judged('caseFiles', 2000, 'files of one case each, one changed: `check`', {
    targets: [{ figure: 'seconds', limit: 1 }],
  }),
  'shared-context': judged('judged', 40, 'saved outputs that share 4,000 tokens: `run`', {
    oursOnly: true,
    work: { policy: HANDBOOK },
    targets: [{ figure: 'billedShare', limit: 0.25 }],
  }),
};
