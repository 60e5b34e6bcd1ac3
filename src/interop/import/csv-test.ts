import type { Fields } from '../../core/values.js';

/** `type:value`, `type(threshold):value` or a bare type. Text that starts with no known type is an exact answer. */
const TYPES =
  'i?contains(?:-a(?:ll|ny))?|contains-(?:json|html|sql|xml)|is-(?:json|html|sql|xml|refusal|valid-[\\w-]+)|equals|regex' +
  '|starts-with|levenshtein|latency|cost|word-count|finish-reason|javascript|python|ruby|webhook|(?:llm|agent|search)-rubric' +
  '|g-eval|factuality|model-graded-(?:closedqa|factuality)|(?:answer|conversation)-relevance|context-(?:faithfulness|recall|relevance)' +
  '|similar(?::(?:cosine|dot|euclidean))?|rouge-[lns]|bleu|gleu|meteor|perplexity(?:-score)?|classifier|moderation|guardrails' +
  '|pi|tool-call-f1|skill-used|trajectory:[\\w-]+|trace-(?:error-spans|span-count|span-duration)|fn|eval|grade';
const TYPED = new RegExp(`^((?:not-)?(?:${TYPES}))(?:\\((\\d+(?:\\.\\d+)?)\\))?(?::([\\s\\S]*))?$`);
const SHORT_NAMES: Record<string, string> = { fn: 'javascript', eval: 'javascript', grade: 'llm-rubric' };
/** What promptfoo gives these types in a CSV cell that states no threshold. */
const CSV_THRESHOLD = {
  types: /(levenshtein|latency|cost|relevance|faithfulness|recall|classifier|perplexity(-score)?|rouge-n)$/,
  value: 0.75,
};
const CSV_SIMILARITY = 0.8;

function assertionOf(cell: string): Fields {
  if (/^file:\/\/.*\.([cm]?[jt]s|py)(:\w+)?$/.test(cell)) {
    return { type: /\.py(:|$)/.test(cell) ? 'python' : 'javascript', value: cell };
  }
  const [, type, threshold, value] = TYPED.exec(cell) ?? [];
  if (!type || (Object.hasOwn(SHORT_NAMES, type) && value === undefined)) return { type: 'equals', value: cell };
  const usual = CSV_THRESHOLD.types.test(type)
    ? CSV_THRESHOLD.value
    : /similar$/.test(type)
      ? CSV_SIMILARITY
      : undefined;
  return { type: SHORT_NAMES[type] ?? type, value: value?.trim(), threshold: threshold ? Number(threshold) : usual };
}

/** A spreadsheet may have written the number with a decimal comma. Text that is no number is kept, to be reported. */
function numberIn(cell: string | undefined): number | string | undefined {
  const number = Number(cell?.replace(',', '.'));
  return !cell ? undefined : Number.isNaN(number) ? cell : number;
}

/** A row of a promptfoo CSV, as the test that YAML would spell out. */
export function testOfRow(row: Fields): Fields {
  const cells = Object.entries(row).map(([column, cell]) => [column.trim(), String(cell)] as const);
  const cell = (column: string): string | undefined => cells.find(([name]) => name === column)?.[1] || undefined;
  const special = cells.filter(([column, text]) => column.startsWith('__') && text.trim() !== '');

  const assert = special
    .filter(([column]) => column.startsWith('__expected'))
    .map(([column, text]) => {
      const assertion = assertionOf(text.trim());
      const threshold = numberIn(cell(`__config:${column}:threshold`)) ?? assertion.threshold;
      return { ...assertion, threshold, metric: cell('__metric') };
    });
  const metadata = special.flatMap(([column, text]) => {
    const [, key, isList] = /^__metadata:(.+?)(\[\])?$/.exec(column) ?? [];
    const items = text.split(/(?<!\\),/).map((item) => item.trim().replaceAll('\\,', ','));
    return key ? [[key, isList ? items : text]] : [];
  });
  const understood =
    /^__(expected|metadata:.|config:__expected\d*:threshold$|(description|providerOutput|metric|threshold|prefix|suffix)$)/;
  return {
    vars: Object.fromEntries(cells.filter(([column]) => !column.startsWith('__'))),
    description: cell('__description'),
    providerOutput: cell('__providerOutput'),
    threshold: numberIn(cell('__threshold')),
    assert,
    options: { prefix: cell('__prefix'), suffix: cell('__suffix') },
    metadata: Object.fromEntries(metadata),
    ...Object.fromEntries(special.filter(([column]) => !understood.test(column))),
  };
}
