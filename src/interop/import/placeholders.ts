import { asText } from '../../core/text.js';
import { type Fields, valueAt } from '../../core/values.js';

// Only Nunjucks that names a variable is understood. Anything more can run code, which an import must not.
const PLACEHOLDER = /\{\{\s*([A-Za-z_]\w*(?:\.\w+)*)\s*\}\}/g;
const ON_ITS_OWN_LINE = /^[ \t]*\{\{\s*(\w+)\s*\}\}[ \t]*$/gm;

/** The variables that a template names, as dotted paths. */
export function placeholdersIn(template: string): string[] {
  return [...new Set([...template.matchAll(PLACEHOLDER)].map(([, path = '']) => path))];
}

/** False for filters, loops, conditions, comments, and the variables that promptfoo itself provides. */
export function isPlain(template: string): boolean {
  const builtIn = placeholdersIn(template).some((path) => /^(env\.|_conversation)/.test(path));
  return !builtIn && !/\{[{%#]/.test(template.replace(PLACEHOLDER, ''));
}

export function replacePlaceholders(template: string, replace: (path: string) => string | undefined): string {
  return template.replace(PLACEHOLDER, (written, path) => replace(path) ?? written);
}

/** Replaces only the placeholders that have a line to themselves, as pasted blocks of text do. */
export function replaceBlocks(template: string, replace: (name: string) => string | undefined): string {
  return template.replace(ON_ITS_OWN_LINE, (written, name) => replace(name) ?? written);
}

/** As in promptfoo, a variable that is not set is empty. */
export function fill(template: string, vars: Fields): string {
  return replacePlaceholders(template, (path) => asText(valueAt(vars, path.split('.')) ?? ''));
}
