import type { Report } from '../../model/report.js';
import { harmless } from '../safe-text.js';
import { type Block, code, type Detail, fold, type Line, paragraph } from './blocks.js';
import { shellWord } from './paste.js';

export interface AcceptSetting {
  /** What commands give to `--base`. By default the name that base was asked for by, or else its commit. */
  baseRef?: string;
  /** Where the pull request's branch is, for a link that opens the waiver file in GitHub's editor. */
  editor?: { repositoryUrl: string; branch: string };
}

type WaiverFile = NonNullable<Report['accept']>;

/** Web servers commonly refuse an address past 8 kB, and a sign-in redirect makes this one longer. */
const LONGEST_URL = 6000;

export function baseOf({ commits }: Report, { baseRef }: AcceptSetting): string | undefined {
  return baseRef ?? commits?.base_ref ?? commits?.base;
}

function editorUrl({ file, text }: WaiverFile, { editor }: AcceptSetting): string | undefined {
  if (!editor) return undefined;
  const encoded = (part: string): string =>
    new URLSearchParams([['', part]]).toString().slice(1).replaceAll('+', '%20');
  const branch = editor.branch.split('/').map(encoded).join('/');
  const url = `${editor.repositoryUrl}/new/${branch}?filename=${encoded(file)}&value=${encoded(text)}`;
  return url.length <= LONGEST_URL ? url : undefined;
}

/** The file is shown exactly or not at all, since an altered copy would accept something else. */
function fileFold({ file, text }: WaiverFile, detail: Detail): Block[] {
  const isExact = harmless(text) === text && !text.includes('<!--');
  if (!isExact || text.length > detail.paste) return [];
  const blocks: Block[] = [
    paragraph('Commit this as ', code(file), ', with your own reason. It counts for this change only.'),
    { kind: 'listing', language: 'yaml', text: text.trimEnd() },
  ];
  return fold('The waiver file', blocks, []);
}

/** How to say that a change which blocks is intended. */
export function acceptBlocks(report: Report, setting: AcceptSetting, detail: Detail): Block[] {
  const { accept, suites } = report;
  if (suites.some(({ drift }) => drift?.source)) {
    return [
      paragraph(
        { strong: 'Here to stay?' },
        ' It stays red until it recovers or is accepted. On GitHub, run the workflow by hand with ',
        code('accept'),
        '. Elsewhere:',
      ),
      { kind: 'listing', language: 'sh', text: 'rubric-gate monitor --accept' },
    ];
  }
  if (!suites.some(({ waivers }) => waivers.length > 0)) return [];
  const url = accept && editorUrl(accept, setting);
  const way: Line = url
    ? [{ link: 'Accept this change', url }, ' and give your reason, or commit the file that this writes:']
    : ['Accept it with your reason, and commit the file that this writes:'];
  // It selects what this run did, so that it accepts nothing that this report does not show.
  const { suites: named = [], tags = [], cases = [] } = report.selection ?? {};
  const flags = [...tags.flatMap((tag) => ['--tag', tag]), ...cases.flatMap((id) => ['--case', id])];
  const words = [...named, '--base', baseOf(report, setting) ?? 'main', ...flags].map(shellWord);
  const command = `rubric-gate accept ${words.join(' ')} --reason "…"`;
  return [
    paragraph({ strong: 'Intended?' }, ' ', ...way),
    { kind: 'listing', language: 'sh', text: command },
    ...(accept ? fileFold(accept, detail) : []),
  ];
}
