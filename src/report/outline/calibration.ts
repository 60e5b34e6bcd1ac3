import { clip, count, grouped } from '../../core/text.js';
import type { AgreementChange, Calibration, ThresholdAdvice, VerdictAgreement } from '../../model/calibration.js';
import type { LabelledCase } from '../../model/report.js';
import {
  type Block,
  bullets,
  code,
  codeList,
  type Detail,
  fold,
  type Line,
  limited,
  paragraph,
  type Tone,
  table,
} from './blocks.js';
import { idsOf } from './cases.js';
import { decimal, percent, rawScore, signed, withInterval } from './figures.js';
import { partingTurn, turnExcerpt, worstTurn } from './turn.js';

// Below any of these, a judge is too far from the labels to gate on. A kappa of 0.4 is the usual start of "moderate".
const LEAST_AGREEMENT = 0.7;
const LEAST_KAPPA = 0.4;
const LEAST_CORRELATION = 0.3;

function agreesPoorly({ verdict, criteria }: Calibration): boolean {
  if (criteria.some(({ spearman }) => spearman !== null && spearman < LEAST_CORRELATION)) return true;
  if (!verdict) return false;
  const { both_pass, both_fail, false_pass, false_fail } = verdict.confusion;
  // With labels of one kind only, kappa is 0 however well the judge does.
  const hasBothLabels = both_pass + false_fail > 0 && both_fail + false_pass > 0;
  return verdict.rate < LEAST_AGREEMENT || (hasBothLabels && (verdict.kappa ?? 1) < LEAST_KAPPA);
}

/** The worst thing that was shown about the judge, to end its headline. */
function weakness(calibration: Calibration): string | undefined {
  const { style_probes, worthless_probes, length_bias } = calibration;
  if (agreesPoorly(calibration)) return ', and follows the labels too poorly to gate on';
  if (worthless_probes.some(({ passed }) => passed > 0)) return ', but passes worthless outputs';
  return style_probes.some(({ raises }) => raises) || length_bias?.beyond_noise ? ', but is biased' : undefined;
}

export function calibrationVerdict(calibration: Calibration): { tone: Tone; text: string } {
  const { verdict, cases } = calibration;
  const found = verdict
    ? `agrees with ${verdict.agreed} of ${count(verdict.cases, 'labelled verdict')}`
    : `was measured ${cases ? `on ${count(cases, 'labelled case')}` : 'without labels'}`;
  const but = weakness(calibration);
  return { tone: but ? 'warning' : 'good', text: `the judge ${found}${but ?? ''}` };
}

function verdictBlocks({ rate, interval, kappa, kappa_interval, confusion }: VerdictAgreement): Block[] {
  const rows = [
    ['Labelled pass', confusion.both_pass, confusion.false_fail],
    ['Labelled fail', confusion.false_pass, confusion.both_fail],
  ];
  return [
    paragraph(
      `Agreement ${withInterval(rate, interval, percent)} · Cohen's kappa ${withInterval(kappa, kappa_interval, decimal)}.`,
      ' Ranges are 95% intervals.',
    ),
    ...table(['', 'Judged pass:', 'Judged fail:'], rows, rows.length, (row) => row.map((cell) => [String(cell)])),
  ];
}

function thresholdLine(advice: ThresholdAdvice): Line {
  if (advice.beats_chance === false) {
    return [
      { strong: 'No threshold is recommended', tone: 'warning' },
      ': on these labels, the judge is no better than chance. Its scores are not clearly higher for good outputs than',
      ' for bad ones, so no threshold can separate them. Fix the rubric, try another judge, or add labels.',
    ];
  }
  const current = `${advice.current} agrees on ${percent(advice.current_rate)}`;
  const best = `${advice.best}, agrees on ${percent(advice.best_rate)} (${percent(advice.cross_validated_rate)} cross-validated)`;
  if (advice.best === advice.current) return [`Threshold: ${current}, and none does better.`];
  if (!advice.recommended) {
    const isTrivial = advice.cross_validated_rate <= (advice.majority_rate ?? 0);
    const why = isTrivial ? 'no better than giving every output the commoner label' : 'no gain beyond noise';
    return [`Threshold: ${current}. The best, ${best}: ${why}.`];
  }
  return [
    { strong: 'Threshold', tone: 'warning' },
    `: ${current}. The best, ${best}: set `,
    code(`pass_threshold: ${advice.best}`),
    '.',
  ];
}

function flagged(isWeak: boolean, ...text: Line): Line {
  return isWeak ? [{ strong: 'Weak spot', tone: 'warning' }, ': ', ...text] : text;
}

function observations({ threshold, reruns, length_bias, style_probes, worthless_probes }: Calibration): Line[] {
  const lines = threshold ? [thresholdLine(threshold)] : [];
  if (reruns) {
    const { flipped, cases, samples } = reruns;
    const flips = `Reruns: ${flipped.length} of ${count(cases, 'case')} changed verdict across ${count(samples, 'judgement')}`;
    lines.push(flipped.length ? [`${flips}: `, ...codeList(flipped), '.'] : [`${flips}.`]);
  }
  if (length_bias && length_bias.spearman !== null) {
    const { spearman, interval, beyond_noise } = length_bias;
    const bias = `The judge ${spearman > 0 ? 'overrates' : 'underrates'} long outputs`;
    const finding = beyond_noise ? bias : "Length does not predict the judge's error beyond noise";
    lines.push(flagged(beyond_noise, `${finding}: Spearman ${withInterval(spearman, interval, decimal)}.`));
  }
  return [
    ...lines,
    ...style_probes.map(({ raises, summary }) => flagged(raises, summary)),
    ...worthless_probes.map(({ passed, summary }) => flagged(passed > 0, summary)),
  ];
}

function disagreementBlocks(items: Calibration['disagreements'], detail: Detail, labelled: LabelledCase[]): Block[] {
  const blocks = limited(items, detail.rows, (item) => {
    const { id, label_verdict, judge_verdict, score, criterion, reason, output } = item;
    const verdicts = `${label_verdict ? `labelled ${label_verdict}, ` : ''}judged ${judge_verdict}, score ${decimal(score)}`;
    const scores: Line = criterion
      ? [code(criterion.id), ` labelled ${rawScore(criterion.label)}, judged ${rawScore(criterion.judge)}: `]
      : [];
    const sides = [{ label: 'Output', text: clip(output, detail.excerpt) }];
    const head = labelled.find((one) => one.id === id)?.head ?? null;
    const turn =
      (criterion ? head?.criteria[criterion.id]?.turn : worstTurn(head)) ?? partingTurn({ base: null, head });
    const shown: Block[] = turn
      ? turnExcerpt({ base: null, head }, turn, [], detail.excerpt, reason)
      : [{ kind: 'excerpts', input: '', sides }];
    return [{ kind: 'case', id, outcome: verdicts, reason: [...scores, reason] }, ...(detail.excerpt ? shown : [])];
  });
  return blocks.length ? [paragraph({ strong: 'Worst disagreements' }), ...blocks] : [];
}

export function calibrationBlocks(calibration: Calibration, detail: Detail, labelled: LabelledCase[] = []): Block[] {
  const titles = ['Criterion', 'Cases:', 'Pearson:', 'Spearman:', 'Kendall τ-b:', 'Judge − label:'];
  const lines = observations(calibration);
  return [
    ...(calibration.verdict ? verdictBlocks(calibration.verdict) : []),
    ...table(titles, calibration.criteria, detail.rows, (criterion) => [
      [code(criterion.id)],
      [grouped(criterion.cases)],
      ...(['pearson', 'spearman', 'kendall'] as const).map((name) => [
        withInterval(criterion[name], criterion.intervals[name], decimal),
      ]),
      [signed(criterion.bias)],
    ]),
    ...bullets(lines, lines.length),
    ...disagreementBlocks(calibration.disagreements, detail, labelled),
  ];
}

export function lostAgreement({ lost }: AgreementChange, detail: Detail): Block[] {
  const titles = ['Case', 'Label', "The judge's reason"];
  const blocks = table(titles, lost, detail.rows, ({ id, label, reason }) => [[code(id)], [label], [reason]]);
  return fold(`${count(lost.length, 'labelled case')} that the judge now gets wrong`, blocks, idsOf(lost));
}
