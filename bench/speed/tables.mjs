const whole = (value) => Math.round(value).toLocaleString('en-US');
const seconds = (value) => `${value.toFixed(value < 10 ? 2 : 1)} s`;

const FIGURES = {
  seconds: { name: 'Time', show: seconds },
  beyondJudge: { name: "Beyond the judge's time", show: seconds },
  megabytes: { name: 'Peak memory', show: (value) => `${whole(value)} MB` },
  calls: { name: 'Calls', show: whole },
  promptTokens: { name: 'Prompt tokens', show: whole },
  schemaTokens: { name: 'Reply schema tokens', show: whole },
};

function table(header, rows) {
  const rule = header.map((_, index) => (index === 0 ? '---' : '--:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

function cell(result, figure, ours) {
  const value = result[figure];
  if (value === undefined) return '';
  const ratio = result !== ours && ours?.[figure] > 0 && value > 0 ? ` (${times(value / ours[figure])})` : '';
  return `${result.timedOut ? 'over ' : ''}${FIGURES[figure].show(value)}${ratio}`;
}

const oursIn = (results = []) => results.find(({ tool }) => tool === 'ours');

/** One workload: a row for each tool, with each peer's figures also as multiples of ours. */
export function resultsTable(results) {
  const judged = results.some(({ calls }) => calls > 0);
  const figures = judged ? Object.keys(FIGURES) : ['seconds', 'megabytes', 'calls'];
  return table(
    ['Tool', ...figures.map((figure) => FIGURES[figure].name), 'Runs', 'Answers'],
    results.map((result) => [
      result.name,
      ...figures.map((figure) => cell(result, figure, oursIn(results))),
      result.runs,
      result.timedOut ? 'stopped' : result.fault ? `**wrong**: ${result.fault}` : 'right',
    ]),
  );
}

function targetRow({ heading, results }, { figure, limit, ratio, times: other }, measured) {
  const ours = oursIn(results);
  const { name, show } = FIGURES[figure];
  const verdict = (holds) => (holds && !ours.fault && !ours.timedOut ? 'holds' : '**missed**');
  const bound = other ? limit * oursIn(measured[other]?.results)?.[figure] : limit;
  const lead = (tool) => {
    const usable = results.filter((result) => result.tool.startsWith(tool) && !result.fault);
    const value = Math.min(...usable.map((result) => result[figure] ?? Infinity)) / ours[figure];
    return Number.isFinite(value) ? value : undefined;
  };
  const [promptfoo, deepeval] = [lead('promptfoo'), lead('deepeval')];
  return [
    `${heading}: ${name.toLowerCase()}`,
    cell(ours, figure, ours),
    Number.isNaN(bound) ? `no figure for ${other}` : `≤ ${show(bound)}, ${verdict(ours[figure] <= bound)}`,
    promptfoo ? times(promptfoo) : '',
    promptfoo && ratio ? `≥ ${ratio}×, ${verdict(promptfoo >= ratio)}` : '',
    deepeval ? times(deepeval) : '',
  ];
}

export function targetsTable(measured) {
  return table(
    ['Work', 'Ours', 'Limit', "promptfoo's best ÷ ours", 'Ratio wanted', "DeepEval's best ÷ ours"],
    Object.values(measured).flatMap((workload) =>
      workload.targets.map((target) => targetRow(workload, target, measured)),
    ),
  );
}
