import { parseJson } from '../../core/json.js';
import { type Fields, isFields, valueAt } from '../../core/values.js';
import { copyOf } from './adapter.js';
import { type Config, isFileReference } from './config.js';
import { slug } from './destination.js';
import { broadInputs } from './inputs.js';
import type { Outputs, Pair } from './outputs.js';
import { fill, isPlain, mapText, placeholdersIn, replacePlaceholders, textsIn } from './placeholders.js';
import { fillsAlike, namesIn } from './prompt-target.js';
import type { Provider } from './providers.js';
import type { Test } from './tests.js';

const KNOWN_SETTINGS = ['url', 'method', 'headers', 'body', 'transformResponse', 'responseParser', 'maxRetries'];
/** A `transformResponse` that only picks a value. */
const PICKS_VALUE = /^(?:json|data)((?:\??\.\w+|(?:\?\.)?\[(?:\d+|'\w+'|"\w+")\])*);?$/;

export function isHttp(config: Config, { id, settings }: Provider): boolean {
  const fromEnvironment = /^\{\{\s*env\./.test(id) && valueAt(settings.value, ['method']) !== undefined;
  return /^https?(:\/\/|$)/.test(config.withEnv(id)) || fromEnvironment;
}

/** A URL target, for an HTTP provider that posts JSON with plain variables and picks a value from the reply. */
export function posted(config: Config, { prompt, provider }: Pair, tests: readonly Test[]): Outputs | undefined {
  const settings = copyOf(config, provider.settings);
  if (!isHttp(config, provider) || !isFields(settings) || prompt.text === undefined || prompt.part) return undefined;
  const { url, method, headers = {}, transformResponse = settings.responseParser } = settings;
  const path = PICKS_VALUE.exec(String(transformResponse).trim())?.[1];
  const body = parseJson(settings.body);
  const type = Object.entries(isFields(headers) ? headers : {}).filter(([name]) => /^content-type$/i.test(name));
  const postsJson =
    /^post$/i.test(String(method)) && isFields(body) && type.every(([, value]) => /json/i.test(String(value)));
  // The address and the headers come from the environment, so they cannot vary by case.
  const fixed = !/\{\{(?!\s*env\.)|\{%/.test(JSON.stringify([provider.id, url, textsIn(headers)]));
  const known = Object.keys(settings).every((key) => KNOWN_SETTINGS.includes(key)) && !path?.endsWith('.length');
  if (path === undefined || !postsJson || !fixed || !known || (prompt.path && !config.out.reaches(prompt.path)))
    return undefined;

  const text = prompt.text;
  const withPrompt = (template: string): unknown =>
    mapText(body, (leaf) => replacePlaceholders(leaf, (name) => (name === 'prompt' ? template : undefined)));
  const templates = textsIn(withPrompt(text));
  const request = withPrompt(prompt.path ? `{{> ${config.out.pathTo(prompt.path)}}}` : text);
  // promptfoo sends every value as text, unless it then looks like JSON. Ours keeps the value's type.
  const staysText = (template: string, { vars, variables }: Test): boolean =>
    typeof parseJson(fill(template, vars)) !== 'object' &&
    placeholdersIn(template).every(
      (name) =>
        !variables.get(name)?.file && (!/^\{\{[^{]*\}\}$/.test(template) || typeof (vars[name] ?? '') === 'string'),
    );
  const alike = (template: string): boolean =>
    !isFileReference(template) && fillsAlike(template, tests) && tests.every((test) => staysText(template, test));
  if (!isPlain(text) || ![text, ...templates].every(alike)) return undefined;
  const output = `$${path.replace(/\?\.(?=\[)|\?/g, '')}`.replace(/^\$\./, '');
  const hasHeaders = Object.keys(headers as Fields).length > type.length;
  const target: Outputs['target'] = ({ stem, needs, role }) => {
    const name = role === 'TARGET' ? 'TARGET' : slug(stem).toUpperCase().replace(/\W/g, '_');
    const [base, head] = [`BASE_${name}_URL`, `HEAD_${name}_URL`];
    if (role === 'TARGET') needs.variables([base, head].flatMap((at) => (hasHeaders ? [at, `${at}_HEADERS`] : at)));
    const more = hasHeaders ? ` Put its headers in ${head}_HEADERS and ${base}_HEADERS, one "Name: value" a line.` : '';
    const fix = `Set ${head} to the address of the pull request's deployment, and ${base} to that of the base branch's.${more}`;
    config.notes.add('needs-setup', provider.entry, `the address of an HTTP provider now comes from ${head}`, fix);
    return { url_env: { base, head }, request, response: { output }, reply: 'promptfoo', inputs: broadInputs(config) };
  };
  return { kind: 'url', names: namesIn(templates), target };
}
