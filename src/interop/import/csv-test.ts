import { type InfoRecord, type Options, parse } from 'csv-parse/sync';
import { messageOf } from '../../core/errors.js';
import type { Fields } from '../../core/values.js';
import type { Config, Entry } from './config.js';

/** `type:value`, `type(threshold):value` or a bare type. Text that starts with no known type is an exact answer. */
const TYPES =
  'i?contains(?:-a(?:ll|ny))?|contains-(?:json|html|sql|xml)|is-(?:json|html|sql|xml|refusal|valid-[\\w-]+)|equals|regex' +
  '|starts-with|levenshtein|latency|cost|word-count|finish-reason|javascript|python|ruby|webhook|(?:llm|agent|search)-rubric' +
  '|g-eval|factuality|model-graded-(?:closedqa|factuality)|(?:answer|conversation)-relevance|context-(?:faithfulness|recall|relevance)' +
  '|similar(?::(?:cosine|dot|euclidean))?|rouge-[lns]|bleu|gleu|meteor|perplexity(?:-score)?|classifier|moderation|guardrails' +
  '|pi|tool-call-f1|skill-used|trajectory:[\\w-]+|trace-(?:error-spans|span-count|span-duration)|fn|eval|grade';
const TYPED = new RegExp(`^((?:not-)?(?:${TYPES}))(?:\\((\\d+(?:\\.\\d+)?)\\))?(?::([\\s\\S]*))?$`);
const SHORT_NAMES: Record<string, string> = { fn: 'javascript', eval: 'javascript', grade: 'llm-rubric' };
/** These get a threshold where a cell states none: 0.8 for `similar`, and 0.75 for the others. */
const HAS_THRESHOLD =
  /(similar|levenshtein|latency|cost|(answer|context)-\w+|classifier|perplexity(-score)?|rouge-[lns])$/;

/** A CSV file's rows, read with promptfoo's parser and settings: our own reader would tidy the cells. */
export function csvRows(config: Config, file: string, more?: Options): Entry[] {
  const text = config.source.text(file);
  // A project whose files have another delimiter may set the variable only in its own scripts.
  const inHeader = /^[^,\n;\t]*([;\t])[^,\n]*\n/.exec(text)?.[1] ?? ',';
  const delimiter = config.env('PROMPTFOO_CSV_DELIMITER') || inHeader;
  const at = (value: unknown, line = 1): Entry => config.entry(value, () => ({ file, line, column: 1 }));
  if (inHeader !== ',' && !config.env('PROMPTFOO_CSV_DELIMITER')) {
    const message = `a CSV file was cut at each ${inHeader === ';' ? 'semicolon' : 'tab'}, which promptfoo does only if PROMPTFOO_CSV_DELIMITER says so`;
    config.notes.add('changed-on-import', at(undefined), message, 'If that is wrong, set it to "," and import again.');
  }
  try {
    const options = { columns: true, relax_quotes: true, skip_empty_lines: true, info: true, delimiter, ...more };
    const rows = parse(text, options) as unknown as { record: Fields; info: InfoRecord }[];
    return rows.map(({ record, info }) => at(record, info.lines));
  } catch (error) {
    const cause = messageOf(error).replace(/, value is .*/s, '');
    at(undefined).scope.report('unreadable-file', `not valid CSV: ${cause}`, 'Quote cells that hold a comma.');
    return [];
  }
}

function assertionOf(cell: string): Fields {
  if (/^file:\/\/.*\.([cm]?[jt]s|py)(:\w+)?$/.test(cell)) {
    return { type: /\.py(:|$)/.test(cell) ? 'python' : 'javascript', value: cell };
  }
  const [, type, threshold, value] = TYPED.exec(cell) ?? [];
  if (!type || (Object.hasOwn(SHORT_NAMES, type) && value === undefined)) return { type: 'equals', value: cell };
  const usual = HAS_THRESHOLD.test(type) ? (type.endsWith('similar') ? 0.8 : 0.75) : undefined;
  return { type: SHORT_NAMES[type] ?? type, value: value?.trim(), threshold: threshold ? Number(threshold) : usual };
}

const numberIn = (cell?: string): number | undefined => (cell?.trim() && !Number.isNaN(+cell) ? +cell : undefined);

/** A row of a promptfoo CSV, as the test that YAML would spell out. */
export function testOfRow(row: Fields): Fields {
  const cells = Object.entries(row).map(([column, cell]) => [column.trim(), String(cell)] as const);
  const cell = (column: string): string | undefined => cells.find(([name]) => name === column)?.[1] || undefined;
  const special = cells.filter(([column, text]) => column.startsWith('__') && text.trim() !== '');

  const assert = special
    .filter(([column]) => column.startsWith('__expected'))
    .map(([, text], index) => {
      const assertion = assertionOf(text.trim());
      // promptfoo numbers the cells that are filled in, whatever their columns are called.
      const own = cell(`__config:__expected${index + 1}:threshold`);
      const first = index === 0 ? cell('__config:__expected:threshold') : undefined;
      const threshold = numberIn(own ?? first) ?? assertion.threshold;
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
