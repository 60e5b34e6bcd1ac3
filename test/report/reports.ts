// Builders of reports, for the tests of the views.
export function judged(accuracy, reason, output) {
  const score = 0.6 * ((accuracy - 1) / 4) + 0.4;
  const verdict = score >= 0.7 ? 'pass' : 'fail';
  const criteria = {
    accuracy: { raw: accuracy, score: (accuracy - 1) / 4, reason },
    tone: { raw: 1, score: 1, reason: 'Polite.' },
  };
  return { verdict, stopped_at: verdict === 'pass' ? null : 'judge', score, reason, criteria, checks: [], output };
}

export function stopped(layer, reason, output) {
  return { verdict: 'fail', stopped_at: layer, score: 0, reason, criteria: {}, checks: [], output };
}

const good = judged(5, 'States the 30-day window.', 'Sorry, returns close after 30 days.');

export function same(id, overrides = {}) {
  const at = { file: 'evals/cases.jsonl', line: 1, column: 1 };
  return { id, change: 'same', base: good, head: good, at, input: 'Can I return this after 45 days?', ...overrides };
}

export function flipped(id, { reason = 'Promises a refund after the deadline.', output = 'Of course!', ...rest } = {}) {
  return same(id, {
    change: 'regressed',
    head: judged(1, reason, output),
    cause: { layer: 'judge', id: 'accuracy', reason },
    confirmation: { outcome: 'confirmed', summary: 'failed 6 of 6 retries; base passed 6 of 6', trials: [] },
    ...rest,
  });
}

export function suspect(id, outcome, summary = '') {
  return flipped(id, { change: 'unconfirmed', confirmation: { outcome, summary, trials: [] } });
}

export function measure(id, base, head, margin, regressed = false) {
  const delta = base === null ? null : head - base;
  return {
    id,
    cases: 40,
    base,
    head,
    delta,
    interval: delta === null ? null : [delta - margin, delta + margin],
    regressed,
  };
}

export function suite(overrides = {}) {
  return {
    name: 'refunds',
    file: 'evals/refunds.eval.yml',
    status: 'pass',
    kind: 'compared',
    outcome_hash: 'hash',
    findings: [],
    waivers: [],
    errors: [],
    notes: [],
    criteria: [measure('tone', 0.88, 0.86, 0.07), measure('accuracy', 0.92, 0.93, 0.04)],
    totals: [measure('pass_rate', 0.9, 0.925, 0.08), measure('score', 0.9, 0.9, 0.03)],
    tags: [],
    cases: [same('on-time')],
    judge: { model: 'judge-1', answered_by: ['judge-1'], methods: ['raw'] },
    ...overrides,
  };
}

export function blocked(cases, overrides = {}) {
  const ids = cases.filter(({ change }) => change === 'regressed').map(({ id }) => id);
  const findings = [{ rule: 'flips', title: `${ids.length} cases broke`, message: `${ids.length} cases broke.` }];
  return suite({ status: 'regression', findings, waivers: [{ case: ids }], cases, ...overrides });
}

export function problem(overrides = {}) {
  return {
    rule: 'unknown-key',
    severity: 'error',
    file: 'evals/refund.yml',
    line: 12,
    column: 5,
    message: 'unknown key "wieght"',
    fix: 'did you mean "weight"?',
    excerpt: { text: '    wieght: 2', length: 6 },
    ...overrides,
  };
}

export const WAIVER_FILE = {
  file: 'evals/refunds-3f9a1c.accept.yml',
  text: '- outcome: 3f9a1c\n  reason: Say why this change is intended.\n',
};

export function metric(id, unit, base, head, overrides = {}) {
  const label = { cost_usd: 'cost', latency_ms: 'latency' }[id] ?? id;
  const better = unit === 'score' ? 'higher' : 'lower';
  return { ...measure(id, base, head, base / 10), unit, better, label, relative: head / base - 1, ...overrides };
}

export function report(suites, overrides = {}) {
  return {
    version: 1,
    command: 'check',
    status: suites.find(({ status }) => status !== 'pass')?.status ?? 'pass',
    problems: [],
    errors: [],
    notes: [],
    usage: { calls: 52, input_tokens: 26_000, output_tokens: 5200, cost_usd: 0.0052 },
    commits: { base: 'a1b2c3d4e5f6', head: 'e4f5a6b7c8d9' },
    ...(suites.some(({ waivers }) => waivers.length) && { accept: WAIVER_FILE }),
    suites,
    ...overrides,
  };
}

export const many = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));

/** A report with `text` in every place that a user or a model can fill. */
export function saturated(text) {
  const item = (overrides) =>
    flipped(text, { reason: text, output: text, input: text, at: { file: text, line: 1, column: 1 }, ...overrides });
  const cases = [
    item(),
    item({
      head: { ...stopped('checks', text, text), tool_calls: text },
      cause: { layer: 'checks', id: text, reason: text },
    }),
    item({ head: stopped('schema', text, text), cause: { layer: 'schema', id: 'schema', reason: text } }),
    item({ change: 'unconfirmed', confirmation: { outcome: 'faded', summary: text, trials: [] } }),
    item({ change: 'same', waived: text }),
    item({ offset: true, base_id: text, base_input: text, differs: ['input', 'output'] }),
    item({
      change: 'unconfirmed',
      critical: true,
      head: {
        ...judged(1, text, text),
        context: [text],
        messages: [
          { role: text, text },
          { role: text, text },
        ],
      },
      differs: ['context', 'messages'],
    }),
  ];
  const rates = { base: 1, head: 0.5 };
  const filled = blocked(cases, {
    name: text,
    file: text,
    findings: [{ rule: 'flips', title: text, message: text }],
    waivers: [{ case: [text] }, { criterion: text }],
    accepted: [{ rule: 'drop', title: text, message: text, waived: text }],
    errors: [{ message: text, cases: [text], title: text }],
    touched_by: [text],
    metrics: [metric(text, 'number', 1, 2, { moved: 'up' })],
    notes: [text],
    criteria: [measure(text, 0.9, 0.5, 0.1, true)],
    tags: [{ tag: text, cases: 2, pass_rate: rates, score: rates, regressed: 1 }],
    judge: { model: text, answered_by: [`${text}-2`], methods: [] },
  });
  const problems = [
    problem({ file: text, message: text, fix: text, severity: 'warning', excerpt: { text, length: 3 } }),
  ];
  return report([filled, suite({ name: text, kind: 'untouched' })], { problems, errors: [text], notes: [text] });
}
