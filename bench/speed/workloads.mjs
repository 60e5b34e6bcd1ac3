import { replies, tickets } from './corpus.mjs';

const time = (limit, ratio) => ({ figure: 'seconds', limit, ratio });

/**
 * `kind` names the method that sets a tool up; a tool without it sits the workload out.
 * A target's `limit` bounds our figure. Its `ratio` is the least that promptfoo's best figure may be, over ours.
 */
export const WORKLOADS = {
  judged: {
    title: 'cases × 3 criteria, judge answers in 1 s',
    kind: 'judged',
    make: replies,
    size: 40,
    targets: [
      time(1.7, 2.2),
      { figure: 'calls', limit: 40, ratio: 3 },
      { figure: 'promptTokens', limit: 32_000, ratio: 1.2 },
    ],
  },
  stored: {
    title: 'cases × 3 criteria, all stored',
    kind: 'stored',
    make: replies,
    size: 40,
    targets: [time(0.3, 7.3), { figure: 'calls', limit: 0 }],
  },
  'rows-372': { title: 'saved rows', kind: 'rows', make: tickets, size: 372, targets: [time(0.3, 12)] },
  'rows-20k': {
    title: 'saved rows',
    kind: 'rows',
    make: tickets,
    size: 20_000,
    targets: [time(1, 51), { figure: 'megabytes', limit: 250, ratio: 8.3 }],
  },
  'rows-200k': {
    title: 'saved rows',
    kind: 'rows',
    make: tickets,
    size: 200_000,
    oursOnly: true,
    targets: ['seconds', 'megabytes'].map((figure) => ({ figure, limit: 12, times: 'rows-20k' })),
  },
  check: {
    title: 'judged cases with 10 changed, base stored',
    kind: 'check',
    make: replies,
    size: 10_000,
    targets: [{ figure: 'beyondJudge', limit: 3 }],
  },
  action: {
    title: 'judged cases with 10 changed, nothing stored: the Action, from process start to posted comment',
    kind: 'action',
    make: replies,
    size: 40,
    targets: [],
  },
};
