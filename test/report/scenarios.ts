// One made-up report for each thing that a comment can have to say.
import {
  blocked,
  flipped,
  judged,
  many,
  measure,
  metric,
  problem,
  report,
  same,
  stopped,
  suite,
  suspect,
} from './reports.js';

const bad = judged(1, 'Quotes the wrong window.', 'You have 90 days.');
const old = same('gift-card', { base: bad, head: bad });
const fixed = same('damaged-item', {
  change: 'fixed',
  base: bad,
  cause: { layer: 'judge', id: 'accuracy', reason: 'Now correct.' },
});
const passing = many(36, (index) => same(`case-${index}`));
const rates = (base, head) => ({ base, head });
const dropped = {
  criteria: [measure('tone', 0.88, 0.86, 0.07), measure('accuracy', 0.92, 0.74, 0.12, true)],
  totals: [measure('pass_rate', 0.95, 0.85, 0.12), measure('score', 0.9, 0.79, 0.08)],
};
const drop = { rule: 'drop', title: 'accuracy dropped', message: 'accuracy fell by 0.18 across 40 cases (p = 0.001).' };
const noCalls = { calls: 0, input_tokens: 0, output_tokens: 0, cost_usd: 0 };
const untouched = (name) => suite({ name, kind: 'untouched', criteria: [], totals: [], judge: undefined });
const alone = (item) => ({ ...item, base: null });
const unpaired = { criteria: [measure('accuracy', null, 0.9)], totals: [measure('pass_rate', null, 0.5)] };

function ticket(id, layer, cause, reason, output) {
  const base = { ...stopped(null, '', '{"category":"billing"}'), verdict: 'pass', score: 1 };
  const confirmation = { outcome: 'deterministic', summary: '', trials: [] };
  const head = stopped(layer, reason, output);
  return flipped(id, { input: 'I was charged twice.', base, head, cause: { layer, id: cause, reason }, confirmation });
}

const tickets = blocked(
  [
    ticket('ticket-3', 'checks', 'fields_equal', 'category: expected billing, got shipping', '{"category":"shipping"}'),
    ticket('ticket-1', 'output', 'output', 'No output: timeout'),
    ticket('ticket-2', 'schema', 'schema', 'The output is not JSON.', 'Sure! Here it is:'),
  ],
  {
    name: 'tickets',
    file: 'tickets.eval.yml',
    criteria: [],
    totals: [measure('pass_rate', 1, 0, 0)],
    judge: undefined,
  },
);

const intervals = { pearson: [0.4, 0.8], spearman: [0.4, 0.8], kendall: null };
const calibration = {
  cases: 40,
  samples: 3,
  criteria: [{ id: 'accuracy', cases: 40, pearson: 0.62, spearman: 0.6, kendall: null, intervals, bias: 0.3 }],
  verdict: {
    cases: 40,
    agreed: 34,
    rate: 0.85,
    interval: [0.71, 0.93],
    confusion: { both_pass: 24, both_fail: 10, false_pass: 5, false_fail: 1 },
    kappa: 0.66,
    kappa_interval: [0.4, 0.88],
  },
  threshold: {
    current: 0.7,
    current_rate: 0.85,
    best: 0.8,
    best_rate: 0.975,
    cross_validated_rate: 0.95,
    recommended: true,
  },
  disagreements: [
    {
      id: 'late-return',
      output: 'Of course!',
      label_verdict: 'fail',
      judge_verdict: 'pass',
      score: 0.9,
      criterion: { id: 'accuracy', label: 1, judge: 4.67 },
      reason: 'Helpful and clear.',
    },
  ],
  length_bias: { cases: 40, spearman: 0.05, interval: [-0.2, 0.3], beyond_noise: false },
  reruns: { cases: 40, samples: 3, flipped: ['gift-card'], flip_rate: 0.02, interval: null },
  style_probes: [{ id: 'padding', raises: true, summary: 'Padding raises the score by 0.08.' }],
  worthless_probes: [{ id: 'empty', passed: 0, summary: 'An empty output never passed.' }],
};

const fixes = (amount) => many(amount, (index) => ({ ...fixed, id: `fixed-${index}` }));
const crash = { ...stopped('output', 'The target exited with code 1: KeyError: order'), verdict: 'error', score: null };
const gained = {
  criteria: [measure('tone', 0.88, 0.86, 0.07), { ...measure('accuracy', 0.7, 0.92, 0.1), improved: true }],
  totals: [measure('pass_rate', 0.7, 0.925, 0.15), { ...measure('score', 0.77, 0.9, 0.06), improved: true }],
};
const costlier = metric('cost_usd', 'usd', 0.001, 0.0031, { moved: 'up' });
const chat = (promise) => [
  { role: 'user', text: 'How long do I have?' },
  { role: 'assistant', text: promise },
  { role: 'user', text: 'Thanks.' },
  { role: 'assistant', text: 'You are welcome.' },
];
const trend = [0.91, 0.92, 0.9, 0.87, 0.84].map((score, day) => ({ date: `2027-01-0${day + 1}`, score, pass_rate: 1 }));

export const SCENARIOS = {
  better: report(
    [
      suite({
        ...gained,
        direction: 'better',
        cases: [
          ...passing.slice(11),
          ...fixes(12),
          ...many(3, (index) => flipped(`broken-${index}`, { offset: true })),
        ],
        metrics: [costlier, metric('latency_ms', 'ms', 1200, 1230)],
        trend,
      }),
    ],
    { usage: { ...noCalls, calls: 92, input_tokens: 31_200, cost_usd: 0.14, target: { calls: 40, cost_usd: 0.131 } } },
  ),
  trade: report([
    blocked([...passing.slice(1), flipped('late-return'), flipped('no-receipt'), ...fixes(3)], { direction: 'trade' }),
  ]),
  accepted: report([
    suite({
      cases: [...passing, flipped('late-return', { waived: 'The policy changed.' })],
      accepted: [{ rule: 'flips', title: '1 case broke', message: '1 case broke.', waived: 'The policy changed.' }],
    }),
  ]),
  'cost-rise': report([
    suite({
      status: 'regression',
      findings: [{ rule: 'metric', title: 'cost rose', message: 'cost rose by 210%, and max_rise is 20%.' }],
      waivers: [{ drop: { cost_usd: 2.1 } }],
      metrics: [{ ...costlier, regressed: true }],
      cases: [0.002, 0.0042].map((cost_usd, index) => {
        const { base, ...item } = same(`case-${index}`);
        return { ...item, base: { ...base, metrics: { cost_usd: 0.001 } }, head: { ...base, metrics: { cost_usd } } };
      }),
    }),
  ]),
  'what-changed': report([
    blocked([
      flipped('retrieval', {
        base: { ...fixed.head, context: ['Returns close after 30 days.', 'Gift cards never expire.'] },
        head: { ...bad, context: ['Warranties last 90 days.', 'Gift cards never expire.'] },
        differs: ['output', 'context'],
      }),
      flipped('conversation', {
        base: { ...judged(5, 'Right.', 'You are welcome.'), messages: chat('30 days.') },
        head: { ...judged(1, 'Wrong.', 'You are welcome.'), messages: chat('Any time.') },
        differs: ['messages'],
      }),
      flipped('crash', { head: crash, cause: { layer: 'output', id: 'output', reason: crash.reason } }),
    ]),
  ]),
  sighting: report([
    suite({
      cases: [
        ...passing,
        { ...suspect('wipe', 'inconclusive', 'failed 1 of 12 retries; base 0 of 12'), critical: true },
      ],
    }),
  ]),
  'stopped-early': report([
    blocked(
      [
        ...passing,
        suspect('late-return', 'not_retried'),
        ...many(2963, () => same('', { change: 'not_run', head: null })),
      ],
      { ...dropped, findings: [drop] },
    ),
  ]),
  'no-key': report(
    [
      suite({
        status: 'error',
        touched_by: ['README.md'],
        errors: [{ title: 'the target has no key', message: 'Set TARGET_API_KEY.', cases: ['on-time'] }],
      }),
    ],
    { usage: noCalls },
  ),
  drift: report(
    [
      blocked([...passing, flipped('late-return'), flipped('no-receipt')], {
        kind: 'monitored',
        findings: [{ rule: 'drift', title: '2 cases broke', message: 'The recorded outputs still score as they did.' }],
        drift: {
          source: 'target',
          state: 'drifted',
          since: { date: '2027-01-04T03:17:00Z', commit: 'a1b2c3d4e5f6' },
          commits: [{ sha: 'e4f5a6b7c8d9', subject: 'Fix a typo (#12)' }],
          models: [{ role: 'target', before: ['app-1'], after: ['app-2'] }],
        },
        waivers: [],
        trend,
      }),
    ],
    { command: 'monitor', commits: { head: 'e4f5a6b7c8d9' } },
  ),
  pass: report([suite({ cases: [...passing, old, fixed] }), untouched('tickets'), untouched('agent')]),
  'many-passes': report(
    ['a', 'b', 'c', 'd'].map((name) => suite({ name, notes: name === 'd' ? ['The rubric was edited.'] : [] })),
  ),
  untouched: report([untouched('refunds'), untouched('tickets')], { usage: noCalls }),
  regression: report([
    blocked(
      [
        ...passing.slice(2),
        flipped('late-return'),
        flipped('007', { reason: 'Refunds order #1234 without a receipt.', output: 'Done!\nAnything else?' }),
        { ...suspect('opened-box', 'faded', 'failed 1 of 4 retries; base passed 3 of 4'), flaky: true },
        suspect('final-sale', 'not_retried'),
        old,
        fixed,
        same('new-case', { change: 'added', base: null, head: bad }),
        same('old-case', { change: 'removed', head: null }),
      ],
      {
        ...dropped,
        tags: [{ tag: 'deadline', cases: 8, pass_rate: rates(1, 0.75), score: rates(0.9, 0.7), regressed: 2 }],
      },
    ),
  ]),
  drop: report([
    blocked([...passing.slice(3), ...many(7, (index) => suspect(`return-${index}`, 'not_retried'))], {
      ...dropped,
      findings: [drop],
      waivers: [{ criterion: 'accuracy' }],
    }),
  ]),
  'drop-without-flips': report([
    blocked(
      [
        ...passing,
        same('vaguer', {
          head: judged(4, 'Omits the receipt.', 'Within 30 days.'),
          cause: { layer: 'judge', id: 'accuracy', reason: 'Omits the receipt.' },
        }),
      ],
      { ...dropped, findings: [drop], waivers: [] },
    ),
  ]),
  layers: report([suite({ cases: passing }), untouched('agent'), tickets]),
  'report-mode': report([blocked([flipped('late-return'), flipped('no-receipt')], { status: 'pass' })]),
  'allowed-flip': report([suite({ cases: [...passing, flipped('late-return'), fixed] })]),
  invalid: report([], {
    status: 'invalid',
    usage: noCalls,
    problems: [
      problem(),
      problem({
        severity: 'warning',
        rule: 'no-anchors',
        message: 'criterion "tone" has no anchors',
        fix: 'describe its scores',
        excerpt: undefined,
      }),
    ],
  }),
  outage: report(
    [
      suite({
        status: 'error',
        errors: [
          {
            message: 'The judge answered HTTP 503 after 4 tries. Run again later.',
            cases: passing.map(({ id }) => id),
          },
        ],
      }),
    ],
    { usage: { ...noCalls, calls: 4, cost_usd: null } },
  ),
  run: report([suite({ ...unpaired, kind: 'scored', status: 'fail', cases: [same('on-time'), old].map(alone) })], {
    command: 'run',
    commits: undefined,
  }),
  'first-run': report([suite({ ...unpaired, kind: 'first_run', cases: [same('on-time'), old].map(alone) })]),
  'dry-run': report([suite()], {
    usage: noCalls,
    estimate: { calls: 80, input_tokens: 52_000, output_tokens: 8000, cost_usd: 0.0092 },
  }),
  calibration: report([suite({ kind: 'calibrated', cases: [], criteria: [], totals: [], calibration })], {
    command: 'calibrate',
    commits: undefined,
  }),
  agreement: report([
    suite({
      agreement: {
        cases: 40,
        base: 34,
        head: 37,
        regressed: false,
        summary: 'Against the labels, agreement 34/40 → 37/40.',
        lost: [],
        gained: [],
      },
      notes: ['The rubric was edited.'],
    }),
  ]),
};
