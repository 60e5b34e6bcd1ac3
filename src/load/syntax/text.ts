import { isUtf8 } from 'node:buffer';
import { decode } from '../../core/decode.js';
import type { ProblemList } from '../lint/scope.js';
import { TextMap } from './text-map.js';

const LARGEST = 500_000_000;
const WORKBOOK = /\.(xl[st][xmb]?|f?ods|numbers)$/i;

/** A file's text with plain line ends, so that every checkout gives the same; or a problem that says why it has none. */
export function textOf(bytes: Buffer, file: string, problems: ProblemList): string | undefined {
  if (bytes.length > LARGEST) {
    const start = { file, line: 1, column: 1 };
    problems.add(
      'too-large',
      'the file is larger than 500 MB',
      'Split it, and name the parts with a glob.',
      () => start,
    );
    return undefined;
  }
  const decoded = decode(bytes);
  const text = decoded.includes('\r') ? decoded.replace(/\r\n?/g, '\n') : decoded;
  const fault = faultOf(file, text, bytes);
  if (!fault) return text;
  problems.add('unreadable-file', fault.message, fault.fix, () => new TextMap(file, text).position(fault.offset ?? 0));
  return undefined;
}

function faultOf(
  file: string,
  text: string,
  bytes: Buffer,
): { message: string; fix: string; offset?: number } | undefined {
  if (WORKBOOK.test(file)) {
    return {
      message: 'the file is a workbook, not text',
      fix: 'Save the sheet as "CSV UTF-8", and name that file instead.',
    };
  }
  if (text.startsWith('version https://git-lfs')) {
    const fix = 'Run "git lfs pull". In a workflow, give actions/checkout "lfs: true".';
    return { message: 'the file is a Git LFS pointer, and its content was not fetched', fix };
  }
  if (text.startsWith('PK\x03\x04')) {
    return {
      message: 'the file is a workbook or another zip archive, not text',
      fix: 'Save it as "CSV UTF-8", or as text.',
    };
  }
  if (text.slice(0, 4).includes('\0')) {
    return { message: 'the file is binary, or UTF-16 with no byte-order mark', fix: 'Save it as UTF-8 text.' };
  }
  // Which legacy encoding it is cannot be known, and a wrong guess would garble what the judge reads.
  const garbled = text.indexOf('\ufffd');
  if (garbled >= 0 && !isUtf8(bytes)) {
    const fix = 'Save it as UTF-8. In Excel, choose "CSV UTF-8".';
    return { message: 'the file has characters in an encoding other than UTF-8', fix, offset: garbled };
  }
  return undefined;
}
