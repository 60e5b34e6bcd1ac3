import { clip, count, grouped } from '../../core/text.js';
import type { CaseReport, SuiteReport } from '../../model/report.js';
import { type Block, bullets, code, codeList, type Detail, type Line, omitted, paragraph } from './blocks.js';
import { calibrationBlocks, lostAgreement } from './calibration.js';
import { aside, failureGroups, knownFailures, mention, spelledOut } from './cases.js';
import { measuresTable, tagsTable, totalsText } from './measures.js';
import { acceptLines, rerunCommand } from './paste.js';
import { isSureFix, type Selection } from './selection.js';

export interface SuiteView {
  suite: SuiteReport;
  selection: Selection;
}

/** A message, and what follows its first line (the end of a command's stderr, say) as it was laid out. */
export function messageBlocks(message: string, detail: Detail, suffix: Line = []): Block[] {
  const [first = '', ...rest] = message.trim().split('\n');
  const listing: Block = { kind: 'listing', language: 'text', text: clip(rest.join('\n'), 2 * detail.text) };
  return [paragraph(first, ...suffix), ...(rest.length ? [listing] : [])];
}

function errorBlocks({ errors }: SuiteReport, detail: Detail): Block[] {
  const shown = errors.slice(0, Math.min(detail.rows, 10));
  const blocks = shown.flatMap(({ message, cases }) => [
    ...messageBlocks(message, detail),
    ...(cases.length ? [paragraph(`${count(cases.length, 'case')} without a result: `, ...codeList(cases))] : []),
  ]);
  return [...blocks, ...omitted(errors.length, shown.length)];
}

/** The findings that say more than the heading did, and the caveats. */
function remarks(suite: Pick<SuiteReport, 'findings' | 'agreement' | 'notes'>, detail: Detail): Block[] {
  const { findings, agreement, notes } = suite;
  const lines: Line[] = [
    ...findings.filter(({ title, message }) => message !== `${title}.`).map(({ message }) => [message]),
    ...(agreement && !findings.some(({ rule }) => rule === 'agreement') ? [[agreement.summary]] : []),
    ...notes.map((note) => [note]),
  ];
  return bullets(lines, Math.max(detail.rows, 8));
}

/** The cases to show in the open, since they are why the suite is red, and what is left for the folds. */
function evidence(
  { suite, selection }: SuiteView,
  detail: Detail,
): { blocks: Block[]; first?: CaseReport; rest: Selection } {
  const rest = { ...selection };
  const blocks: Block[] = [];
  const has = (rule: string): boolean => suite.findings.some((finding) => finding.rule === rule);
  let first: CaseReport | undefined;
  const show = (cases: CaseReport[], remark: string): void => {
    first ??= cases[0];
    blocks.push(...failureGroups(cases, suite, detail, remark));
  };
  show(selection.broke, ' got worse');
  if (!first && has('drop')) {
    show(selection.notRetried, ' looked worse (not retried one by one: the drop across the suite is proven)');
    rest.notRetried = [];
  }
  if (!first && has('drop') && selection.fell.length > 0) {
    first = selection.fell[0];
    const title = paragraph(
      { strong: 'Fell most' },
      `: ${count(selection.fell.length, 'case')} scored lower than on base`,
    );
    blocks.push(title, ...spelledOut(selection.fell, suite, { ...detail, foldedCases: 0, failureRows: detail.rows }));
  }
  if (has('floor')) {
    show(
      selection.added.filter(({ head }) => head?.verdict === 'fail'),
      ' added by this change',
    );
    rest.added = selection.added.filter(({ head }) => head?.verdict !== 'fail');
  }
  if (suite.kind === 'scored' || (has('floor') && !first)) {
    show(selection.failing, '');
    rest.failing = [];
  }
  return { blocks, first, rest };
}

function asides(suite: SuiteReport, selection: Selection, detail: Detail): Block[] {
  const { notRetried, inconclusive, faded, slipped, flaky, fixed, added, removed, waived, failing } = selection;
  const fold = (cases: CaseReport[], noun: string, predicate = ''): Block[] =>
    aside(`${count(cases.length, noun)}${predicate}`, cases, suite, detail);
  const addedFailures = added.filter(({ head }) => head?.verdict === 'fail').length;
  const failed = suite.kind === 'first_run' ? 'failed, with no base to compare with' : 'already failed on base';
  return [
    ...fold(notRetried, 'more case', ' looked worse (not retried, since the suite was already blocked)'),
    ...fold(inconclusive, 'flip', ' that retries could neither confirm nor rule out'),
    ...fold(faded, 'flip', ' that did not hold up'),
    ...fold(slipped, 'case', ' newly failing, but not counted as a flip'),
    ...mention(`${count(flaky.length, 'flaky case')} (the verdict varied between retries)`, flaky, detail),
    ...fold(fixed, 'case', fixed.every(isSureFix) ? ' fixed' : ' fixed (not confirmed by retries)'),
    ...fold(added, 'case', addedFailures ? ` added, ${grouped(addedFailures)} failing` : ' added'),
    ...mention(`${count(removed.length, 'case')} removed`, removed, detail),
    ...fold(waived, 'case', ' waived'),
    ...knownFailures(`${count(failing.length, 'case')} ${failed}`, failing, suite, detail),
  ];
}

function waiverBlocks({ waivers, file, kind }: SuiteReport, detail: Detail): Block[] {
  if (waivers.length === 0) return [];
  const lines = acceptLines(waivers, file);
  const place: Line = kind === 'removed' ? ['any remaining suite'] : [code(file)];
  const blocks: Block[] =
    lines.text.length <= detail.paste
      ? [
          paragraph(
            'Add it to ',
            ...place,
            ' with your own reason, joining any ',
            code('accept'),
            ' list there. It counts for this change only.',
          ),
          { kind: 'listing', ...lines },
        ]
      : [
          paragraph(
            'The ',
            code('accept'),
            ' entries are too long to show here. They are under ',
            code('waivers'),
            ' in the JSON report.',
          ),
        ];
  return [{ kind: 'fold', summary: 'Intended? Paste this into the suite', blocks }];
}

function rerunBlocks(suite: SuiteReport, item: CaseReport, detail: Detail, base: string | undefined): Block[] {
  const text = rerunCommand(suite.file, item.id, suite.kind === 'scored' ? undefined : base);
  if (text.length > Math.max(detail.text, 300)) return [];
  return [{ kind: 'fold', summary: 'Rerun one case locally', blocks: [{ kind: 'listing', language: 'sh', text }] }];
}

function figures(suite: SuiteReport, detail: Detail, isOpen: boolean): { top: Block[]; bottom: Block[] } {
  if (suite.totals.length === 0 && suite.criteria.length === 0) return { top: [], bottom: [] };
  const measures = suite.criteria.length ? measuresTable(suite, detail) : [];
  const tags = tagsTable(suite, detail);
  const totals = paragraph(totalsText(suite));
  const fold = (summary: string, blocks: Block[]): Block[] =>
    blocks.length ? [{ kind: 'fold', summary, blocks }] : [];
  if (isOpen) return { top: measures.length ? measures : [totals], bottom: fold('Results by tag', tags) };
  const subjects = [measures.length && 'criterion', tags.length && 'tag'].filter(Boolean).join(' and ');
  return { top: [totals], bottom: fold(`Results by ${subjects}`, [...measures, ...tags]) };
}

/** Everything under a suite's heading. */
export function suiteBlocks(view: SuiteView, detail: Detail, base: string | undefined): Block[] {
  const { suite } = view;
  if (suite.calibration) {
    return [...errorBlocks(suite, detail), ...calibrationBlocks(suite.calibration, detail), ...remarks(suite, detail)];
  }
  const { blocks, first, rest } = evidence(view, detail);
  const isAboutScores =
    suite.kind === 'scored' || suite.findings.some(({ rule }) => rule === 'flips' || rule === 'drop');
  const { top, bottom } = figures(suite, detail, isAboutScores);
  return [
    ...(suite.status === 'error' ? errorBlocks(suite, detail) : top),
    // Caveats wait until the reader has seen what broke.
    ...remarks(first ? { ...suite, notes: [] } : suite, detail),
    ...blocks,
    ...(first ? remarks({ findings: [], notes: suite.notes }, detail) : []),
    ...(suite.status === 'error' ? [] : errorBlocks(suite, detail)),
    ...(suite.agreement ? lostAgreement(suite.agreement, detail) : []),
    ...asides(suite, rest, detail),
    ...(suite.status === 'error' ? [] : bottom),
    ...waiverBlocks(suite, detail),
    ...(first ? rerunBlocks(suite, first, detail, base) : []),
  ];
}
