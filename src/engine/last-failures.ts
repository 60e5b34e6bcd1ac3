// The cases that did not pass when they were last run, for `run --failed`. Each suite's ids are a JSON list beside the store.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { digest } from '../core/hash.js';
import { parseJson } from '../core/json.js';
import type { SuiteReport } from '../model/report.js';

function fileOf(storeFolder: string, suiteFile: string): string {
  return join(storeFolder, `failed-${digest(suiteFile).slice(0, 16)}.json`);
}

/** Undefined for a suite that has not been run. */
export function lastFailures(storeFolder: string, suiteFile: string): Set<string> | undefined {
  const file = fileOf(storeFolder, suiteFile);
  const ids = existsSync(file) && z.array(z.string()).safeParse(parseJson(readFileSync(file, 'utf8'))).data;
  return ids ? new Set(ids) : undefined;
}

/** A case that this run left out keeps its last result. */
export function rememberFailures(storeFolder: string, { file, cases }: SuiteReport): void {
  if (!cases.some(({ head }) => head)) return;
  try {
    const failing = lastFailures(storeFolder, file) ?? new Set();
    for (const { id, head } of cases) if (head) failing[head.verdict === 'pass' ? 'delete' : 'add'](id);
    mkdirSync(storeFolder, { recursive: true });
    writeFileSync(fileOf(storeFolder, file), JSON.stringify([...failing]));
  } catch {
    // A folder that cannot be written must not cost a verdict.
  }
}
