import { asList } from '../../core/values.js';
import { looseName } from '../../core/wording.js';
import type { Row } from '../../load/formats/rows.js';
import type { Config } from './config.js';

const OUTPUT_COLUMNS = ['actualoutput', 'output', 'turns', 'messages'];

export function isDataset(rows: readonly Row[]): boolean {
  const names = Object.keys(rows[0]?.fields ?? {});
  const isPromptfoo = names.some((name) => /^(vars|assert|__.*)$/.test(name));
  return !isPromptfoo && names.some((name) => ['input', 'scenario', 'turns'].includes(looseName(name)));
}

/** A DeepEval dataset loads as it is, so the suite only points at it. Metrics are code, so the rubric is a starter. */
export function importDataset(config: Config, rows: readonly Row[], name: string, judge: string): void {
  const filled = ({ fields }: Row, columns: readonly string[]): boolean =>
    Object.entries(fields).some(
      ([key, value]) => columns.includes(looseName(key)) && asList(value ?? '').some((item) => item !== ''),
    );
  const has = (...columns: string[]): boolean => rows.some((row) => filled(row, columns));
  const answered = rows.some((row) => filled(row, OUTPUT_COLUMNS));

  const criteria = [
    has('expectedoutput', 'expectedoutcome', 'expected')
      ? {
          id: 'correct',
          description: 'Does the output give what the reference expects, in any wording?',
          anchors: {
            1: 'Misses or contradicts the main point of the reference.',
            3: 'Has the main point, but omits something that matters.',
            5: 'Has all that the reference has.',
          },
        }
      : {
          id: 'helpful',
          description: 'Does the output do what the input asks?',
          anchors: {
            1: 'Ignores or misreads the request.',
            3: 'Does part of what was asked.',
            5: 'Does all that was asked, and nothing misleading.',
          },
        },
    ...(has('retrievalcontext')
      ? [
          {
            id: 'grounded',
            description: 'Is the output consistent with the context?',
            anchors: {
              1: 'Contradicts the context.',
              3: 'Bends a detail of the context.',
              5: 'Agrees with the context wherever the context speaks.',
            },
          },
        ]
      : []),
  ];
  const at = config.entry(undefined, () => ({ file: config.file, line: 1, column: 1 }));
  const message = 'a dataset holds no metrics, so the rubric and its judge are a starting point';
  config.notes.add('changed-on-import', at, message, 'Rewrite the criteria to say what your own metrics measure.');
  if (!answered) {
    const fix = 'Set the target\'s "command" to a program that reads cases and writes {"id", "output"} as JSON Lines.';
    config.notes.add('needs-setup', at, 'the dataset has no outputs, so the suite needs a target to make them', fix);
  }
  if (has('expectedtools')) {
    const fix = 'Add required_tools, tool_arguments or tool_order checks.';
    config.notes.add('not-imported', at, '"expected_tools" is kept as a variable, and nothing checks it', fix);
  }
  config.out.addSuite(
    name,
    {
      cases: config.out.link(config.file),
      target: answered ? undefined : { command: 'python3 app.py' },
      judge: { model: judge },
      rubric: {
        pass_threshold: 0.7,
        criteria: criteria.map(({ id, ...rest }) => ({
          id,
          weight: 1 / criteria.length,
          scale: 'likert_1_5',
          ...rest,
        })),
      },
    },
    rows.length,
  );
}
