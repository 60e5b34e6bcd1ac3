import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, RunError } from '../core/errors.js';
import type { Report } from '../model/report.js';
import { jsonPieces } from './json.js';
import { junitPieces } from './junit.js';
import { renderMarkdown } from './markdown.js';

/** Absolute paths. */
export interface ReportFiles {
  json?: string;
  markdown?: string;
  junit?: string;
  html?: string;
  baseRef?: string;
}

const BATCH_LENGTH = 256 * 1024;

function* batched(pieces: Iterable<string>): Generator<string> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

/** Writes each view that has a path. One that cannot be written does not cost the others. */
export async function writeReports(report: Report, { baseRef, ...files }: ReportFiles): Promise<void> {
  const views = {
    json: async () => batched(jsonPieces(report)),
    markdown: async () => renderMarkdown(report, { baseRef }),
    junit: async () => batched(junitPieces(report)),
    html: async () => (await import('./html/page.js')).renderHtml(report),
  } satisfies Record<keyof typeof files, () => Promise<Iterable<string>>>;
  const failures: string[] = [];
  for (const [view, content] of Object.entries(views)) {
    const file = files[view as keyof typeof views];
    if (!file) continue;
    try {
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, await content());
    } catch (error) {
      failures.push(`Could not write the ${view} report to ${file} (${messageOf(error)}).`);
    }
  }
  if (failures.length) throw new RunError(`${failures.join(' ')} Give the path of a file that can be written.`);
}
