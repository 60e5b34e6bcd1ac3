import type { Shell } from '../core/shell.js';
import { clip } from '../core/text.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { CaseReport, Report, Result } from '../model/report.js';

type Mask = (text: string) => string;

/** Reports quote outputs so that people can read them; they are no archive. */
const LONGEST_TEXT = 10_000;
const KEY_VARIABLES = ['JUDGE_API_KEY', 'TARGET_API_KEY', 'OPENAI_API_KEY'];
/** Local servers take placeholders such as "ollama" for a key, and masking those would only garble words. */
const SHORTEST_KEY = 8;

/** Hides keys and whatever the policy checks match, then clips long text. Every report passes through here. */
export function maskReport(report: Report, prepared: readonly PreparedSuite[], env: Shell['env']): Report {
  const keys = KEY_VARIABLES.map((name) => env[name]?.trim() ?? '').filter((key) => key.length >= SHORTEST_KEY);
  const hideKeys: Mask[] = keys.map((key) => (text) => text.replaceAll(key, '***'));
  for (const suite of report.suites) {
    const sides = prepared.filter((ready) => ready.suite.file === suite.file || ready.suite.name === suite.name);
    const policies = new Map<string, Mask[]>();
    for (const { suite, inspector } of sides) {
      for (const testCase of suite.cases) {
        const mask = inspector.masker(testCase);
        if (mask) policies.set(testCase.id, [...(policies.get(testCase.id) ?? hideKeys), mask]);
      }
    }
    for (const item of suite.cases) maskCase(item, policies.get(item.id) ?? hideKeys);
    for (const error of suite.errors)
      error.message = apply(policies.get(error.cases[0] ?? '') ?? hideKeys, error.message);
  }
  return { ...report, errors: report.errors.map((message) => apply(hideKeys, message)) };
}

function apply(masks: readonly Mask[], text: string): string {
  return clip(
    masks.reduce((masked, mask) => mask(masked), text),
    LONGEST_TEXT,
  );
}

function maskCase(item: CaseReport, masks: readonly Mask[]): void {
  const mask: Mask = (text) => apply(masks, text);
  item.input = mask(item.input);
  if (item.cause) item.cause = { ...item.cause, reason: mask(item.cause.reason) };
  const trials = item.confirmation?.trials.flatMap(({ base, head }) => [base, head]) ?? [];
  for (const result of new Set([item.base, item.head, ...trials])) {
    if (result) maskResult(result, mask, masks.length > 0);
  }
}

function maskResult(result: Result, mask: Mask, hasSecrets: boolean): void {
  result.reason = mask(result.reason);
  result.output &&= mask(result.output);
  result.tool_calls &&= mask(result.tool_calls);
  if (!hasSecrets) return;
  for (const criterion of Object.values(result.criteria)) criterion.reason = mask(criterion.reason);
  result.checks = result.checks.map((check) => ({ ...check, reason: mask(check.reason) }));
}
