const whole = (value) => Math.round(value).toLocaleString('en-US');
const seconds = (value) => `${value.toFixed(value < 10 ? 2 : 1)} s`;

const FIGURES = {
  seconds: { name: 'Time', show: seconds },
  beyondJudge: { name: "Beyond the judge's time", show: seconds },
  cpuSeconds: { name: 'CPU time', show: seconds },
  megabytes: { name: 'Peak memory', show: (value) => `${whole(value)} MB` },
  calls: { name: 'Calls', show: whole },
  rounds: { name: 'Rounds', show: (value) => value.toFixed(1) },
  inputTokens: { name: 'Input tokens', show: whole },
  billedInput: { name: 'Billed as', show: whole },
  outputTokens: { name: 'Output tokens', show: whole },
  cents: { name: 'Cost', show: (value) => `${value.toFixed(3)} ¢` },
  centsWithPushes: { name: 'Cost with pushes to main', show: (value) => `${value.toFixed(3)} ¢` },
  medianSeconds: { name: 'Median time of those that touch the application', show: seconds },
  totalSeconds: { name: 'Time in all', show: seconds },
  billedShare: { name: 'Share of the uncached input price', show: (value) => `${(100 * value).toFixed(1)}%` },
};

const ALWAYS = ['seconds', 'cpuSeconds', 'megabytes', 'calls'];
const WITH_CALLS = ['rounds', 'beyondJudge', 'inputTokens', 'billedInput', 'outputTokens', 'cents'];
const FOR_A_MONTH = ['medianSeconds', 'totalSeconds', 'calls', 'cents', 'centsWithPushes'];
const WITH_ERROR = ['seconds', 'rounds', 'cents'];

function table(header, rows) {
  const rule = header.map((_, index) => (index === 0 ? '---' : '--:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

function cell(result, figure, ours) {
  const value = result[figure];
  if (value === undefined) return '';
  const ratio = result !== ours && ours?.[figure] > 0 && value > 0 ? ` (${times(value / ours[figure])})` : '';
  const { show } = FIGURES[figure];
  const error = WITH_ERROR.includes(figure) && result.errors?.[figure] > 0 ? ` ± ${show(result.errors[figure])}` : '';
  return `${result.timedOut ? 'over ' : ''}${show(value)}${error}${ratio}`;
}

const oursIn = (results = []) => results.find(({ tool }) => tool === 'ours');

function answers({ timedOut, fault, right, runs }) {
  if (timedOut) return 'stopped';
  if (fault) return `**wrong**: ${fault}`;
  return right === 1 ? 'right' : `**right in ${Math.round(right * runs)} of ${runs}**`;
}

/** One workload: a row for each tool, with each peer's figures also as multiples of ours. */
export function resultsTable(results) {
  const judged = results.some(({ calls }) => calls > 0);
  const isMonth = results.some(({ medianSeconds }) => medianSeconds);
  const figures = isMonth ? FOR_A_MONTH : [...ALWAYS, ...(judged ? WITH_CALLS : [])];
  return table(
    ['Tool', ...figures.map((figure) => FIGURES[figure].name), 'Runs', 'Answers'],
    results.map((result) => [
      result.name,
      ...figures.map((figure) => cell(result, figure, oursIn(results))),
      result.runs,
      answers(result),
    ]),
  );
}

/** What a target's share is a share of: another workload's figure, or the best peer's. Undefined if none was measured. */
function referenceFor({ figure, of }, results, measured) {
  const others = of
    ? [{ ...oursIn(measured[of]?.results), name: measured[of]?.heading }]
    : results.filter((result) => result.tool !== 'ours');
  return others.filter((other) => other[figure] !== undefined).toSorted((a, b) => a[figure] - b[figure])[0];
}

function targetRow({ heading, results, shrunk }, target, measured) {
  const { figure, limit, share } = target;
  const ours = oursIn(results);
  const { name, show } = FIGURES[figure];
  const reference = share && referenceFor(target, results, measured);
  if (!ours || (share && !reference)) return [];
  const bound = limit ?? share * reference[figure];
  const why = share ? ` (${share} × ${show(reference[figure])}: ${reference.name})` : '';
  const holds = ours[figure] <= bound && !ours.timedOut;
  const close = Math.abs(ours[figure] - bound) < 2 * ours.errors?.[figure] ? ', within two standard errors' : '';
  const verdict = shrunk ? 'shrunk, so no verdict' : `${holds ? 'holds' : '**missed**'}${close}`;
  return [[`${heading}: ${name.toLowerCase()}`, cell(ours, figure, ours), `${show(bound)}${why}`, verdict]];
}

export function targetsTable(measured) {
  return table(
    ['Work', 'Ours', 'At most', 'Verdict'],
    Object.values(measured).flatMap((workload) =>
      workload.targets.flatMap((target) => targetRow(workload, target, measured)),
    ),
  );
}
