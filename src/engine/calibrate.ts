import { labelledCases, measureAgreement } from '../calibrate/agreement.js';
import { type RubricCase, SuiteJudge, sampleNames, withRubrics } from '../calibrate/judging.js';
import { calibrationCases, hasAnswer, labelledCriteria, statedVerdict } from '../calibrate/labels.js';
import { measureReruns, probeSample, probeStyles, probeWorthless } from '../calibrate/probes.js';
import { judgeSummary } from '../compare/summary.js';
import { UsageError } from '../core/errors.js';
import { count, list } from '../core/text.js';
import type { Llm } from '../llm/llm.js';
import { measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { taskOf } from '../measure/task.js';
import type { Report, SuiteReport } from '../model/report.js';
import { blankSuiteReport } from '../model/report-parts.js';
import type { Case, Suite } from '../model/suite.js';
import { isSelected, requireSelected } from '../plan/match.js';
import type { CalibrateOptions } from './options.js';
import { withWorkspace } from './workspace.js';

/** Judgements of each probed output, when `samples` gives no second one. */
const RERUNS = 3;
const PROBE_CASES = 20;
/** Below this, a correlation's interval spans much of its range. */
const AMPLE_LABELS = 30;
const NO_LABELS =
  'No case has both an output and labels, so agreement was not measured. Add `labels` to some, or name a file of them as `calibration`.';
const PROBE_FAILED = 'This happened in a probe, which sends altered outputs. `--probe-cases 0` skips the probes.';

function isLabelled({ testCase, rubric }: RubricCase): boolean {
  return statedVerdict(testCase, rubric) !== undefined || labelledCriteria(testCase, rubric).length > 0;
}

function labelNotes(labelled: readonly RubricCase[], offered: readonly Case[]): string[] {
  if (labelled.length === 0) return [NO_LABELS];
  const used = new Set(labelled.map(({ testCase }) => testCase));
  const unused = offered.filter((testCase) => !used.has(testCase)).map(({ id }) => id);
  const few = `With only ${count(labelled.length, 'labelled case')}, these figures are rough. Aim for ${AMPLE_LABELS} or more, passes and fails alike.`;
  return [
    ...(unused.length > 0
      ? [`Left out, for want of an output, a rubric or a label that fits it: ${list(unused)}.`]
      : []),
    ...(labelled.length < AMPLE_LABELS ? [few] : []),
  ];
}

/** The cases with the target's outputs in place. A dry run gets none, and counts calls for stand-ins. */
async function generated(
  ready: PreparedSuite,
  cases: readonly RubricCase[],
  llm: Llm,
  judge: SuiteJudge,
): Promise<RubricCase[]> {
  const requests = cases.map(({ testCase }) => ({
    task: { ...taskOf(ready, testCase), rubric: undefined },
    draw: { sample: '' },
  }));
  const measurements = await measure(requests, llm);
  return measurements.flatMap(({ answered, failure, result }, index) => {
    const { rubric } = cases[index] as RubricCase;
    if (!failure || result.stopped_at !== 'output') return hasAnswer(answered) ? { testCase: answered, rubric } : [];
    judge.record(answered.id, failure);
    const standIn = { ...answered, output: answered.expected ?? answered.input };
    return failure.failure === 'not_stored' ? { testCase: standIn, rubric } : [];
  });
}

async function calibrateSuite(ready: PreparedSuite, llm: Llm, options: CalibrateOptions): Promise<SuiteReport> {
  const { suite, target } = ready;
  const { samples = 1, probeCases = PROBE_CASES, dryRun } = options;
  const selected = (cases: readonly Case[]): Case[] => cases.filter((testCase) => isSelected(testCase, options));
  const [judge, probeJudge] = [new SuiteJudge(ready, llm), new SuiteJudge(ready, llm)];
  const report = blankSuiteReport(suite, 'calibrated');

  const offered = selected(calibrationCases(suite));
  const saved = withRubrics(suite, offered.filter(hasAnswer));
  const labelled = saved.filter(isLabelled);
  const own = withRubrics(suite, selected(suite.cases)).filter(({ testCase }) => target || hasAnswer(testCase));
  const usesOwn = !suite.calibration || saved.length === 0;
  const drawn = probeSample(usesOwn ? own : saved, probeCases);
  const sample = usesOwn && target ? await generated(ready, drawn, llm, judge) : drawn;

  const rerun = samples > 1 && labelled.length > 0 ? labelled : sample;
  const [judged, rejudged] = await Promise.all([
    judge.judgeAll(labelled, sampleNames(samples)),
    judge.judgeAll(rerun, sampleNames(samples > 1 ? samples : RERUNS)),
  ]);
  const errors = judge.errors();
  if (errors.length > 0 && !dryRun) return { ...report, status: 'error', errors };

  const [style_probes, worthless_probes] = await Promise.all([
    probeStyles(probeJudge, sample),
    probeWorthless(probeJudge, sample, probeCases),
  ]);
  if (dryRun || !judged || !rejudged) return blankSuiteReport(suite, 'validated');
  const probeErrors = probeJudge
    .errors()
    .map(({ message, cases }) => ({ message: `${message} ${PROBE_FAILED}`, cases }));
  return {
    ...report,
    status: probeErrors.length > 0 ? 'error' : 'pass',
    errors: probeErrors,
    notes: labelNotes(labelled, offered),
    judge: judgeSummary(
      suite,
      [...judged, ...rejudged].flatMap(({ samples }) => samples.map(({ value }) => ({ judgement: value }))),
    ),
    labelled: labelledCases(judged),
    calibration: {
      cases: labelled.length,
      samples,
      ...measureAgreement(judged, suite.rubric),
      reruns: measureReruns(rejudged),
      style_probes,
      worthless_probes,
    },
  };
}

/** Measures each suite's judge. What it finds never fails the run; only a judge or target that fails does. */
export function calibrate(options: CalibrateOptions = {}): Promise<Report> {
  return withWorkspace('calibrate', options, async ({ suites, llm }) => {
    const everyCase = ({ cases, calibration = [] }: Suite): Case[] => [...cases, ...calibration];
    requireSelected(
      suites.map((ready) => ({ ...ready, suite: { ...ready.suite, cases: everyCase(ready.suite) } })),
      options,
    );
    const judging = suites.filter(({ suite }) =>
      withRubrics(suite, everyCase(suite)).some(({ testCase }) => isSelected(testCase, options)),
    );
    if (judging.length === 0) {
      throw new UsageError(
        'There is no judge to calibrate: none of these cases has a rubric. Add `rubric` and `judge`.',
      );
    }
    return Promise.all(judging.map((ready) => calibrateSuite(ready, llm, options)));
  });
}
