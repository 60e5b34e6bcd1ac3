import { asList, valueAt } from '../../core/values.js';
import { looseName } from '../../core/wording.js';
import { STARTER_MODEL } from '../../init/template.js';
import { cellValue } from '../../load/cells.js';
import type { Row } from '../../load/formats/rows.js';
import type { Config } from './config.js';
import { broadInputs } from './inputs.js';

const OUTPUT_COLUMNS = ['actualoutput', 'output', 'turns', 'messages'];
const OUTCOME = {
  id: 'outcome',
  scale: 'pass_fail',
  description: 'Does the conversation reach its expected outcome, or else what the user came for?',
  anchors: {
    fail: 'It ends short of that outcome, or the assistant claims one that it did not bring about.',
    pass: 'The assistant brings that outcome about.',
  },
};

/** Whether a golden's `turns` hold a reply to the user, and do not only open a conversation that is yet to be had. */
function isLogged({ fields }: Row): boolean {
  const roles = asList(cellValue(fields.turns)).map((turn) => valueAt(turn, ['role']));
  return roles.includes('user') && roles.lastIndexOf('assistant') > roles.indexOf('user');
}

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
  const converses = !has('input') && has('scenario', 'turns');
  const answered = converses ? !has('scenario') || rows.every(isLogged) : has(...OUTPUT_COLUMNS);

  const referenced = has('expectedoutput', 'expectedoutcome', 'expected');
  const criteria = [
    converses ? OUTCOME : { use: referenced ? 'correctness' : 'instruction_following' },
    ...(has('retrievalcontext') ? [{ use: 'faithfulness' }] : []),
  ];
  const at = config.top;
  const message = 'a dataset holds no metrics, so the rubric and its judge are a starting point';
  config.notes.add('changed-on-import', at, message, 'Rewrite the criteria to say what your own metrics measure.');
  if (!answered) {
    const fix = 'Set the target\'s "command" to a program that answers each line of JSON with a line {"id", "output"}.';
    config.notes.add('needs-setup', at, 'the dataset has no outputs, so the suite needs a target to make them', fix);
  }
  if (has('expectedtools')) {
    const fix = 'Add required_tools, tool_arguments or tool_order checks.';
    config.notes.add('not-imported', at, 'nothing checks "expected_tools"', fix);
  }
  const model = config.options.judge ?? STARTER_MODEL;
  const suite = {
    cases: config.out.link(config.file),
    target: answered ? undefined : { command: 'python3 app.py', inputs: broadInputs(config) },
    ...(converses && (answered ? { grade: 'conversation' } : { user: { model } })),
    judge: { model },
    rubric: { pass_threshold: 0.7, criteria: criteria.map((one) => ({ ...one, weight: 1 / criteria.length })) },
  };
  config.out.addSuite(name, suite, rows.length);
}
