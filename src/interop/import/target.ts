import { asText } from '../../core/text.js';
import { type Fields, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { ProblemList } from '../../load/lint/scope.js';
import { parseDocument } from '../../load/syntax/document.js';
import { addAdapter, scriptPath } from './adapter.js';
import { type Config, type Entry, isFileReference, type Script, scriptIn } from './config.js';
import { toYaml } from './destination.js';
import { fill, isPlain, placeholdersIn, replacePlaceholders } from './placeholders.js';
import type { Prompt } from './prompts.js';
import { harmlessSettings, type Provider, paramsOf } from './providers.js';
import type { Test } from './tests.js';

/** The tests that one prompt and one provider answer: a suite. */
export interface Group {
  name: string;
  /** The name without the provider's part, for files that the suites of several providers share. */
  stem: string;
  prompt: Prompt;
  provider: Provider;
  tests: Test[];
  /** Its tests all have a `providerOutput`. */
  saved: boolean;
  transform?: Entry;
  /** Variables that `defaultTest` reads from a text file for every test, with its path. */
  sharedFiles: ReadonlyMap<string, string>;
}

/** How a group's outputs come to be. */
export interface Outputs {
  target?: Fields;
  outputOf?: (test: Test) => unknown;
  /** The variables that every case must have. */
  needs: string[];
  /** Variables that a case need not hold, since the target reads their files itself or they are the output. */
  spares: string[];
  /** The adapter takes a case's variables from its `input`. */
  adapted?: boolean;
}

/** A case's own field of this name would be filled in before a variable. */
const RESERVED = /^(id|tags)\b/;

export function outputsOf(config: Config, group: Group): Outputs {
  const { prompt, provider, tests, saved, sharedFiles } = group;
  const { backend } = provider;
  const transforms = [provider.transform, group.transform].flatMap((entry) => (entry?.value ? entry : []));
  if (saved || backend.kind === 'deployment') {
    for (const entry of transforms) {
      config.notes.add(
        'not-imported',
        entry,
        'a "transform" was left out',
        'Apply it to the outputs before they are measured.',
      );
    }
    if (backend.kind === 'deployment' && !saved) return deployment(config, provider, backend.what);
    return { outputOf: (test) => test.providerOutput, needs: [], spares: [...sharedFiles.keys()] };
  }
  const text = prompt.template?.text;
  if (text !== undefined && isPlain(text) && transforms.length === 0) {
    if (backend.kind === 'echo') {
      const whole = /^\{\{\s*(\w+)\s*\}\}$/.exec(text.trim())?.[1];
      return {
        outputOf: (test) => fill(text, test.vars),
        needs: [],
        spares: [...sharedFiles.keys(), ...(whole ? [whole] : [])],
      };
    }
    if (backend.kind === 'model' && fitsPromptTarget(text, prompt.template?.path, tests)) {
      if (backend.vendor !== 'openai') {
        const message = `the target ${quote(backend.model)} is called through Chat Completions, at an endpoint that you name`;
        config.notes.add(
          'needs-setup',
          provider.entry,
          message,
          `Set TARGET_BASE_URL and TARGET_API_KEY for ${quote(backend.vendor)}.`,
        );
      }
      return promptTarget(config, group, text, backend.model);
    }
  }
  return adapted(config, group, transforms);
}

/** A prompt's chat messages, if it is written as JSON or YAML. */
function messagesIn(text: string): unknown[] | undefined {
  if (!/^(\[|- +role:|#|---)/.test(text.trimStart())) return undefined;
  const value = parseDocument(text, 'prompt', new ProblemList())?.value;
  const isMessage = (item: unknown): boolean =>
    typeof valueAt(item, ['role']) === 'string' &&
    (typeof valueAt(item, ['content']) === 'string' || Array.isArray(valueAt(item, ['content'])));
  return Array.isArray(value) && value.length > 0 && value.every(isMessage) ? value : undefined;
}

/** Whether a `prompt` target would send just what promptfoo sent. */
function fitsPromptTarget(text: string, path: string | undefined, tests: readonly Test[]): boolean {
  const paths = placeholdersIn(text);
  const filled = (test: Test): boolean =>
    paths.every((name) => !name.includes('.') || valueAt(test.vars, name.split('.')) != null);
  if (paths.length === 0 || paths.some((name) => RESERVED.test(name)) || text.includes('\\{') || !tests.every(filled))
    return false;
  const messages = messagesIn(text);
  if (messages) return messages.some((message) => valueAt(message, ['role']) === 'user');
  // Here the chat is only there once the variables are filled in.
  const becomesChat = (test: Test): boolean => /^\s*(\[\s*\{\s*"role"|- role:)/.test(fill(text, test.vars));
  return !/\.(json|ya?ml)$/i.test(path ?? '') && !tests.some(becomesChat);
}

function modelParams(config: Config, { prompt, provider }: Group): Fields {
  return { ...paramsOf(config, provider.settings), ...paramsOf(config, prompt.settings) };
}

function promptTarget(config: Config, group: Group, text: string, model: string): Outputs {
  const { out, notes } = config;
  const { stem, prompt, tests, sharedFiles } = group;
  const names = [...new Set(placeholdersIn(text).map((path) => path.replace(/\..*/, '')))];
  const messages = messagesIn(text);
  const path = prompt.template?.path;
  const inPlace = path !== undefined && out.reaches(path) && /\.(json|ya?ml)$/i.test(path) === Boolean(messages);
  // An included file is a template too, so one with tags in it stays a variable.
  const included = inPlace
    ? []
    : names.filter((name) => sharedFiles.has(name) && !/\{[{%]/.test(asText(tests[0]?.vars[name])));
  const withIncludes = (template: string): string =>
    replacePlaceholders(template, (name) =>
      included.includes(name) ? `{{> ${out.link(sharedFiles.get(name) ?? '')}}}` : undefined,
    );
  const copy = (): string =>
    messages
      ? out.add(stem, '.prompt.yml', toYaml(JSON.parse(withIncludes(JSON.stringify(messages)))))
      : out.add(stem, '.prompt.txt', `${withIncludes(text)}\n`);
  const file = inPlace ? out.pathTo(path) : copy();
  if (!inPlace && prompt.fromFile) noteCopiedPrompt(config, prompt, file);
  for (const name of names.filter((name) => tests.some(({ vars }) => !Object.hasOwn(vars, name)))) {
    const message = `some tests do not set ${quote(name)}, which the prompt uses, so their cases hold it as empty text`;
    notes.add('changed-on-import', prompt.entry, message, 'Give it a value if that was an oversight.');
  }
  const { tools, ...params } = modelParams(config, group);
  const needs = names.filter((name) => !included.includes(name));
  return {
    target: { prompt: file, model, params: Object.keys(params).length > 0 ? params : undefined, tools },
    needs,
    spares: [...sharedFiles.keys()].filter((name) => !needs.includes(name)),
  };
}

function noteCopiedPrompt({ notes }: Config, { entry }: Prompt, file: string): void {
  const message = `the prompt was copied to ${quote(file)}, so edits to the original are not gated`;
  notes.add('changed-on-import', entry, message, 'Keep one of the two files, and have your application read that one.');
}

function deployment(config: Config, provider: Provider, what: string): Outputs {
  const message = `the ${quote(what)} provider became a "url_env" target, without the prompt or the provider's address, headers, body and parsing`;
  const fix =
    'Set BASE_TARGET_URL and HEAD_TARGET_URL to deployments that take a case as JSON and answer {"output": …}, or use a "command" target.';
  config.notes.add('needs-setup', provider.entry, message, fix);
  return { target: { url_env: { base: 'BASE_TARGET_URL', head: 'HEAD_TARGET_URL' } }, needs: [], spares: [] };
}

function adapted(config: Config, group: Group, transforms: readonly Entry[]): Outputs {
  const { out, notes } = config;
  const { name, prompt, provider, sharedFiles } = group;
  const { backend } = provider;
  const located = (script: Script, entry: Entry): Script => ({
    ...script,
    file: out.pathTo(scriptPath(config, script, entry)),
  });
  const codeOf = (entry: Entry): unknown => {
    const script = isFileReference(entry.value) && scriptIn(entry.value);
    return script ? located(script, entry) : { javascript: asText(entry.value) };
  };
  const { text = '', path } = prompt.template ?? {};
  const settings = {
    folder:
      out.reaches(config.folder) || !prompt.template || backend.kind !== 'model' ? out.pathTo(config.folder) : '.',
    prompt: prompt.script ? located(prompt.script, prompt.entry) : path ? { template: out.link(path) } : { text },
    files: Object.fromEntries([...sharedFiles].map(([variable, file]) => [variable, out.link(file)])),
    provider: {
      ...(backend.kind === 'echo' && { echo: true }),
      ...(backend.kind === 'model' && {
        vendor: backend.vendor,
        model: backend.model,
        params: modelParams(config, group),
      }),
      ...(backend.kind === 'script' && located(backend.script, provider.entry)),
      ...(backend.kind === 'exec' && { exec: backend.command }),
      ...(/script|exec/.test(backend.kind) && { config: harmlessSettings(config, provider.settings) }),
    },
    transforms: transforms.map(codeOf),
  };
  const [adapter, file] = [addAdapter(config), out.add(name, '.target.json', `${JSON.stringify(settings, null, 2)}\n`)];
  if (!prompt.script && !path && prompt.fromFile) noteCopiedPrompt(config, prompt, file);

  const script = prompt.script ?? (backend.kind === 'script' ? backend.script : undefined);
  const what = script
    ? `the code in ${quote(script.file)}`
    : backend.kind === 'exec'
      ? 'the "exec" provider'
      : 'the prompt';
  const fix =
    'If it needs packages, give the target a "setup" command. List its "inputs", or every pull request runs it.';
  notes.add(
    'needs-setup',
    prompt.script ? prompt.entry : provider.entry,
    `${what} runs through ${adapter}, as a command target`,
    fix,
  );
  if (backend.kind === 'model') {
    const message = `${adapter} calls ${quote(backend.model)} itself, through Chat Completions, and is not given the Action's inputs`;
    const variables =
      backend.vendor === 'openai' ? 'OPENAI_API_KEY' : `MODEL_BASE_URL and MODEL_API_KEY for ${quote(backend.vendor)}`;
    notes.add('needs-setup', provider.entry, message, `Set ${variables}: in a workflow, under the step's "env".`);
  }
  const packages = [
    !isPlain(text) && /\{[{%#]/.test(replacePlaceholders(text, () => '')) && 'nunjucks',
    text.startsWith('- role:') && 'yaml',
  ];
  for (const name of packages.filter(Boolean)) {
    const fix = `Add ${name} to your package.json, and give the target "setup: npm ci".`;
    notes.add('needs-setup', prompt.entry, `the prompt needs the npm package ${name}`, fix);
  }
  return { target: { command: `node ${adapter} ${file}` }, needs: [], spares: [...sharedFiles.keys()], adapted: true };
}
