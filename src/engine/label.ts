import { posix } from 'node:path';
import { type RubricCase, withRubrics } from '../calibrate/judging.js';
import { calibrationCases, hasLabels } from '../calibrate/labels.js';
import { probeSample } from '../calibrate/probes.js';
import { decode } from '../core/decode.js';
import { RunError, UsageError } from '../core/errors.js';
import { digest } from '../core/hash.js';
import type { Mask } from '../core/secrets.js';
import { asText, count, list } from '../core/text.js';
import { estimateJudging } from '../measure/estimate.js';
import { type Measurement, measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { taskOf } from '../measure/task.js';
import { outputOf } from '../model/message.js';
import type { Case, Suite } from '../model/suite.js';
import { isSelected, requireSelected } from '../plan/match.js';
import type { LabelPage } from '../report/label/data.js';
import { type LabelRow, labelHome, parseLabelFile } from '../report/label/label-file.js';
import { labelItem, pickMix } from './label-items.js';
import type { Options } from './options.js';
import type { Workspace } from './workspace.js';

export interface LabelOptions extends Options {
  /** How many outputs to label. */
  count: number;
}

/** This many cases are judged for each one wanted, so that there are failures and near misses to choose from. */
const POOL_FACTOR = 4;

function soleSuite(suites: readonly PreparedSuite[], options: Options): PreparedSuite {
  const judged = suites.filter(({ suite }) => selected(suite, options).length > 0);
  const [first, second] = judged;
  if (!first)
    throw new UsageError('There is nothing to label: none of these cases has a rubric. Add `rubric` and `judge`.');
  if (second) throw new UsageError(`Name one suite to label: ${list(judged.map(({ suite }) => suite.file))}.`);
  return first;
}

function selected(suite: Suite, options: Options): RubricCase[] {
  return withRubrics(
    suite,
    suite.cases.filter((testCase) => isSelected(testCase, options)),
  );
}

/** Whether an output has labels already: in a row of ours, which its id shows, or in one that was written by hand. */
function labelledIn(suite: Suite): (id: string, answered: Case) => boolean {
  const contentOf = (one: Case): string =>
    asText([one.input, outputOf(one), one.messages, one.tool_calls, one.context]);
  const labelled = calibrationCases(suite).filter(hasLabels);
  const [ids, contents] = [new Set(labelled.map(({ id }) => id)), new Set(labelled.map(contentOf))];
  return (id, answered) => ids.has(id) || contents.has(contentOf(answered));
}

/** The rows of the file that the download will replace. One that holds something masked must stay out of the page. */
function earlierRows({ source, folder }: Suite, fileName: string, mask: Mask, notes: string[]): LabelRow[] {
  const path = posix.join(folder, fileName);
  const bytes = source.read(path);
  const text = bytes ? decode(bytes) : '';
  const read = mask(text) === text ? parseLabelFile(text) : { error: 'it holds text that reports mask' };
  if ('rows' in read) return read.rows;
  notes.push(
    `${path} is not in the page, since ${read.error}. Do not replace it with the download unless you have merged it in the page.`,
  );
  return [];
}

function omissions(measurements: readonly Measurement[], masked: number): string[] {
  const unanswered = measurements.filter(({ failure, result }) => failure && result.stopped_at !== 'judge');
  const unjudged = measurements.filter(({ failure, result }) => failure && result.stopped_at === 'judge');
  const stopped = measurements.filter(({ failure, judgement }) => !failure && !judgement).length;
  return [
    unanswered[0] && `Left out ${count(unanswered.length, 'case')} with no result: ${unanswered[0].result.reason}`,
    stopped && `Left out ${count(stopped, 'case')} that the judge never sees, for want of an output or a passed check.`,
    masked && `Left out ${count(masked, 'case')} whose answer holds a key or something that a policy check masks.`,
    unjudged[0] &&
      `The judge gave no answer for ${count(unjudged.length, 'output')}, which you can still label: ${unjudged[0].result.reason}`,
  ].filter((note) => typeof note === 'string');
}

/** Chooses outputs for a person to label. A dry run only counts the calls. */
export async function labelPage(
  workspace: Workspace,
  notes: string[],
  options: LabelOptions,
): Promise<LabelPage | undefined> {
  requireSelected(workspace.suites, options);
  const ready = soleSuite(workspace.suites, options);
  const { suite } = ready;
  const offered = selected(suite, options);
  // The sample grows with the labels, so that each round reaches cases that the last one did not.
  const pool = probeSample(offered, POOL_FACTOR * options.count + calibrationCases(suite).length);
  const requests = pool.map(({ testCase }) => ({ task: taskOf(ready, testCase), draw: { sample: '' } }));
  const measurements = await measure(requests, workspace.llm);
  if (options.dryRun) return estimateJudging(measurements, workspace.llm).then(() => undefined);

  const mask = workspace.maskOf(ready);
  const isLabelled = labelledIn(suite);
  const reached = measurements.filter(({ judgement, result }) => judgement || result.stopped_at === 'judge');
  const made = reached.flatMap((one) => {
    const item = labelItem(one, suite, workspace.maskOf(ready, [one.answered]));
    return item ? [{ item, isNew: !isLabelled(item.row.id, one.answered) }] : [];
  });
  notes.push(...omissions(measurements, reached.length - made.length));
  const items = made.filter(({ isNew }) => isNew || options.cases?.length).map(({ item }) => item);
  if (items.length === 0) {
    const why =
      made.length > 0
        ? 'Every output has labels already. To label one again, name it with --case.'
        : 'There is no output to label.';
    const message = [why, ...notes].join(' ');
    throw measurements.some(({ failure }) => failure) ? new RunError(message) : new UsageError(message);
  }
  const home = labelHome(suite, digest(workspace.source.root));
  return {
    suite: { name: suite.name, file: suite.file },
    home,
    documents: suite.context.map(({ path, text }) => ({ path, text: mask(text) })),
    items: pickMix(items, suite.rubric?.pass_threshold ?? 1, options.count),
    earlier: earlierRows(suite, home.fileName, mask, notes),
  };
}
