import { readFileSync } from 'node:fs';
import { packageFile } from '../core/package-file.js';

/** The folders of templates/suites. */
export const TEMPLATE_NAMES = ['support', 'rag', 'summaries', 'extraction', 'agent', 'function'] as const;
export type TemplateName = (typeof TEMPLATE_NAMES)[number];

/** The judge that the templates name. A suite always names its own, so this is no default at run time. */
export const STARTER_MODEL = 'gpt-6-luna';

export function templateText(...path: string[]): string {
  return readFileSync(packageFile('templates', ...path), 'utf8');
}
