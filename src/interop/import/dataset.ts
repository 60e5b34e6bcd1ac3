import { asList } from '../../core/values.js';
import { looseName } from '../../core/wording.js';
import { STARTER_MODEL } from '../../init/template.js';
import type { Row } from '../../load/formats/rows.js';
import type { Config } from './config.js';
import { broadInputs } from './inputs.js';

const OUTPUT_COLUMNS = ['actualoutput', 'output', 'turns', 'messages'];

export function isDataset(rows: readonly Row[]): boolean {
  const names = Object.keys(rows[0]?.fields ?? {});
  const isPromptfoo = names.some((name) => /^(vars|assert|__.*)$/.test(name));
  return !isPromptfoo && names.some((name) => ['input', 'scenario', 'turns'].includes(looseName(name)));
}

/** A DeepEval dataset loads as it is, so the suite only points at it. Metrics are code, so the rubric is a starter. */
export function importDataset(config: Config, rows: readonly Row[], name: string): void {
  const filled = ({ fields }: Row, columns: readonly string[]): boolean =>
    Object.entries(fields).some(
      ([key, value]) => columns.includes(looseName(key)) && asList(value ?? '').some((item) => item !== ''),
    );
  const has = (...columns: string[]): boolean => rows.some((row) => filled(row, columns));
  const answered = rows.some((row) => filled(row, OUTPUT_COLUMNS));

  const referenced = has('expectedoutput', 'expectedoutcome', 'expected');
  const criteria = [
    referenced ? 'correctness' : 'instruction_following',
    ...(has('retrievalcontext') ? ['faithfulness'] : []),
  ];
  const at = config.top;
  const message = 'a dataset holds no metrics, so the rubric and its judge are a starting point';
  config.notes.add('changed-on-import', at, message, 'Rewrite the criteria to say what your own metrics measure.');
  if (!answered) {
    const fix = 'Set the target\'s "command" to a program that reads cases and writes {"id", "output"} as JSON Lines.';
    config.notes.add('needs-setup', at, 'the dataset has no outputs, so the suite needs a target to make them', fix);
  }
  if (has('expectedtools')) {
    const fix = 'Add required_tools, tool_arguments or tool_order checks.';
    config.notes.add('not-imported', at, 'nothing checks "expected_tools"', fix);
  }
  const suite = {
    cases: config.out.link(config.file),
    target: answered ? undefined : { command: 'python3 app.py', inputs: broadInputs(config) },
    judge: { model: config.options.judge ?? STARTER_MODEL },
    rubric: { pass_threshold: 0.7, criteria: criteria.map((use) => ({ use, weight: 1 / criteria.length })) },
  };
  config.out.addSuite(name, suite, rows.length);
}
