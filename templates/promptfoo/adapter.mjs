// Written by rubric-gate import. Hands to promptfoo's own library whatever only promptfoo can run exactly.
// - As a target, "node promptfoo-adapter.mjs NAME.target.json" runs one prompt and one provider of a promptfoo config.
// - As a check, check() runs the assertion that the check's "config" holds.
// { "$from": "FILE#/POINTER" } stands for a value in promptfoo's files, so that no key or address is copied.
// Paths start from the config's folder or its `base`, as in promptfoo. Code runs there too, unless `cwd` is given.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, relative, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

const HERE = import.meta.dirname;
/** Answers are written after each batch, so that a run that is killed keeps what it has paid for. */
const BATCH = 40;
const LONGEST_LOG = 20_000;
/** How promptfoo words a grader that could not be reached, which it would count as a failed test. */
const GRADER_FAILED = /^(API (call )?error|.*API key is not set)/;

const stdout = process.stdout.write.bind(process.stdout);
const print = (value) => stdout(`${JSON.stringify(value)}\n`);
const isObject = (value) => typeof value === 'object' && value !== null;
const made = new Map();
const once = (key, make) => made.get(key) ?? made.set(key, make()).get(key);

/** Base runs in a temporary worktree with nothing installed, so the real checkout and PATH are searched too. */
function findPromptfoo() {
  const places = [() => resolve('any.js'), () => import.meta.filename];
  places.push(() => {
    const flags = ['rev-parse', '--path-format=absolute', '--git-common-dir', '--show-prefix'];
    const [gitFolder, prefix] = execFileSync('git', flags, { stdio: 'pipe' }).toString().split('\n');
    return join(gitFolder, '..', prefix, 'any.js');
  });
  for (const folder of process.env.PATH.split(delimiter)) places.push(() => realpathSync(join(folder, 'promptfoo')));
  for (const place of places) {
    try {
      return createRequire(place()).resolve('promptfoo');
    } catch {
      // Try the next place.
    }
  }
  throw new Error('This needs promptfoo. Install it in the project, or with "npm install --global promptfoo".');
}

async function importPromptfoo() {
  for (const name of ['TELEMETRY', 'UPDATE', 'SHARING']) process.env[`PROMPTFOO_DISABLE_${name}`] ??= '1';
  // Every trial must be a real call.
  process.env.PROMPTFOO_CACHE_ENABLED = 'false';
  const entry = findPromptfoo();
  const require = createRequire(entry);
  const promptfoo = await import(pathToFileURL(entry.replace(/\.cjs$/, '.js'))).catch(({ message }) => {
    const needed = require('../../package.json').engines.node;
    throw new Error(`promptfoo, which asks for Node ${needed}, did not load on ${process.version}: ${message}`);
  });
  return { promptfoo, require };
}

function repositoryRoot(folder = HERE) {
  if (existsSync(join(folder, '.git'))) return folder;
  return folder === dirname(folder) ? HERE : repositoryRoot(dirname(folder));
}

/** promptfoo's library, a config, and a way to follow pointers into it. */
async function load(from, { base = dirname(from), cwd = base } = {}) {
  const [configFile, basePath] = [resolve(HERE, from), resolve(HERE, base)];
  process.chdir(resolve(HERE, cwd));
  const { promptfoo, require } = await importPromptfoo();
  const documents = new Map();
  async function parse(file) {
    const yaml = require('js-yaml');
    // Later versions read YAML's merge keys only when asked to.
    const options = yaml.mergeTag && { schema: yaml.CORE_SCHEMA.withTags(yaml.mergeTag) };
    if (/\.(ya?ml|json)$/i.test(file)) return yaml.load(readFileSync(file, 'utf8'), options);
    if (file.endsWith('ts')) await import(pathToFileURL(require.resolve('tsx')));
    const module = await import(pathToFileURL(file));
    return module.default?.default ?? module.default ?? module;
  }

  const templates = new (require('nunjucks').Environment)(null, { autoescape: false });
  /** promptfoo's command line fills in the environment throughout a config, and its library does not. */
  function withEnv(text) {
    return text.replace(/\{\{.*?\}\}/gs, (tag) => {
      const name = /\benv(?:\.|\[['"])(\w+)/.exec(tag)?.[1];
      try {
        return name && (name in process.env || tag.includes('|'))
          ? templates.renderString(tag, { env: process.env })
          : tag;
      } catch {
        return tag;
      }
    });
  }
  const located = (text) =>
    basePath === process.cwd() ? text : text.replace(/^file:\/\/(?!\/)/, () => `file://${basePath}/`);

  /** Follows our `$from`, and promptfoo's `$ref` where it leads somewhere: one in a JSON Schema may not. */
  async function resolved(value, file = configFile) {
    if (typeof value === 'string') return located(withEnv(value));
    if (Array.isArray(value)) return Promise.all(value.map((item) => resolved(item, file)));
    if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    const { $from, $ref = $from, ...rest } = value;
    if (typeof $ref === 'string' && $ref !== '#') {
      const [, path, pointer] = /^(?:file:\/\/)?([^#]*)#?(.*)/s.exec($ref);
      const places = $from ? [basePath] : [process.cwd(), basePath, repositoryRoot()];
      const other = path ? places.map((folder) => resolve(folder, path)).find(existsSync) : file;
      if (other && !documents.has(other)) documents.set(other, parse(other));
      const keys = pointer.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
      let found = await documents.get(other);
      // A function on the way is one that makes tests.
      for (const key of keys.slice(1)) found = (typeof found === 'function' ? await once(found, found) : found)?.[key];
      if (found !== undefined) return resolved(Object.keys(rest).length > 0 ? { ...found, ...rest } : found, other);
      if ($from) throw new Error(`${$from} is no longer there. Correct the pointer, or import again.`);
    }
    const entries = Object.entries(value).map(async ([key, item]) => [key, await resolved(item, file)]);
    return Object.fromEntries(await Promise.all(entries));
  }

  const config = await parse(configFile);
  // promptfoo's command line reads the .env of the folder that it is run in. The first value of a variable stands.
  const named = [config.commandLineOptions?.envPath ?? []].flat().map((file) => resolve(basePath, file));
  const usual = [process.cwd(), repositoryRoot()].map((folder) => join(folder, '.env'));
  for (const file of [...named, ...usual].filter(existsSync)) process.loadEnvFile(file);
  for (const [name, value] of Object.entries(await resolved(config.env ?? {}))) process.env[name] = String(value);
  if (config.tracing?.enabled) {
    // Traces go through promptfoo's database, which is not to be the user's own.
    process.env.PROMPTFOO_CONFIG_DIR = mkdtempSync(join(tmpdir(), 'promptfoo-'));
    process.on('exit', () => rmSync(process.env.PROMPTFOO_CONFIG_DIR, { recursive: true, force: true }));
  }
  return { promptfoo, config, parse, resolved, basePath };
}

/** The promptfoo test that a case was, less its assertions. */
function testOf({ input, test_description, test_metadata, promptfoo: { vars, unset = [], options, ...rest } = {} }) {
  const shown = isObject(input) && !(vars && 'input' in vars) ? { ...input } : {};
  for (const name of unset) delete shown[name];
  return {
    description: test_description,
    vars: { ...shown, ...vars },
    // The import has already made a case of each combination, unless code rewrites the variables first.
    options: { disableVarExpansion: !options?.transformVars, ...options },
    metadata: { ...test_metadata },
    ...rest,
  };
}

function withTextFiles(vars) {
  const read = (value) =>
    /^file:\/\//.test(value) ? readFileSync(value.slice(7), 'utf8').trim() : value.replace(/\n$/, '');
  return Object.fromEntries(Object.entries(vars).map(([name, v]) => [name, typeof v === 'string' ? read(v) : v]));
}

const exported = (name, basePath) => `file://${relative(basePath, import.meta.filename)}:${name}`;

// The target.

/** `FILE#2` is the second prompt in a file that holds several. */
function promptOf(written) {
  const [, file, number] = /^file:\/\/(.+)#(\d+)$/.exec(written) ?? [];
  if (!file) return written;
  const parts = readFileSync(file, 'utf8').split(file.endsWith('.jsonl') ? '\n' : /^[ \t]*---[ \t\r]*$/m);
  return { raw: parts.map((part) => part.replaceAll('\r\n', '\n').trim()).filter(Boolean)[number - 1], label: written };
}

const CALL_PYTHON = `import asyncio, importlib, json, os, sys
file, name, context = sys.argv[1:]
sys.path.insert(0, os.path.dirname(file))
result, sys.stdout = sys.stdout, sys.stderr
prompt = getattr(importlib.import_module(os.path.basename(file)[:-3]), name)(json.loads(context))
json.dump(asyncio.run(prompt) if asyncio.iscoroutine(prompt) else prompt, result)`;

/** promptfoo's library, unlike its command line, hands a prompt's code no `config`, so such code is called from here. */
function promptWithConfig(written, config, { parse, basePath }) {
  const [, path, name] = /^(?:file:\/\/|exec:)(.+?)(?::([\w.]+))?$/.exec(written) ?? [];
  if (!config || !path || /\.(txt|md|j2|jsonl?|ya?ml)(#\d+)?$/i.test(path)) return undefined;
  const file = resolve(basePath, path);
  const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' }).trim();
  async function call({ vars, provider }) {
    const context = { vars, provider: { id: provider.id(), label: provider.label }, config };
    if (/\.[cm]?[jt]s$/.test(file)) return (name ? (await parse(file))[name] : await parse(file))(context);
    const json = JSON.stringify(context);
    if (!file.endsWith('.py')) return run(...(written.startsWith('exec:') ? file.split(' ') : [file]), json);
    const python =
      process.env.PROMPTFOO_PYTHON ?? once('python', () => (spawnSync('python', ['-V']).error ? 'python3' : 'python'));
    return name ? JSON.parse(run(python, '-c', CALL_PYTHON, file, name, json)) : run(python, file, json);
  }
  return { raw: written, label: written, config, function: call };
}

/** The echo provider with plain {{variables}} runs no code and calls nothing, so it needs no promptfoo. */
function echo(settings, cases) {
  process.chdir(resolve(HERE, settings.base ?? dirname(settings.config)));
  const prompt = promptOf(settings.prompt);
  const file = /^file:\/\/(.*)/.exec(prompt)?.[1];
  const whole = file ? readFileSync(file, 'utf8') : (prompt.raw ?? prompt);
  const template = file?.endsWith('.txt') ? whole.replaceAll('\r\n', '\n').trim() : whole;
  const variable = /\{\{\s*([\w.]+)\s*\}\}/g;
  if (/\{[{%#]/.test(template.replace(variable, ''))) return false;
  for (const testCase of cases) {
    const vars = withTextFiles(testOf(testCase).vars);
    const output = template.replace(variable, (_, path) => path.split('.').reduce((v, key) => v?.[key], vars) ?? '');
    print({ id: testCase.id, output, latency_ms: 0, cost_usd: 0 });
  }
  return true;
}

/** A config has one address for its application, and base sent there would only be head again. */
async function deployed(promptfoo, written, basePath) {
  const side = process.env.RUBRIC_GATE_SIDE === 'base' ? 'BASE' : 'HEAD';
  const url = process.env[`${side}_TARGET_URL`];
  const [provider] = await promptfoo.loadApiProviders([written], { basePath });
  if (url && 'url' in provider && !provider.config?.request) return [Object.assign(provider, { url })];
  if (side === 'HEAD') return [provider];
  throw new Error("Set BASE_TARGET_URL to the provider's url in the base branch's deployment.");
}

/** A Python provider as an object, so that its worker can be started before any case is timed. */
async function startable(promptfoo, written, basePath, maxConcurrency) {
  if (!/^python:|^file:\/\/.+\.py(:\w+)?$/.test(written.id ?? written)) return [written];
  // promptfoo would give it a worker for each call that may run at once.
  if (maxConcurrency) process.env.PROMPTFOO_PYTHON_WORKERS ??= String(maxConcurrency);
  return promptfoo.loadApiProviders([written], { basePath });
}

/** Runs as each test's only assertion, which is where promptfoo shows all that an assertion may see. */
export function record(output, context) {
  process.emit('rubric-gate:answer', output, context);
  return true;
}

/** The end of what promptfoo has logged. Only there does it say why a Python provider did not start. */
let logged = '';

/** An error without promptfoo's own stack. Of a Python traceback, that leaves the exception and its place. */
function ownError(error) {
  const worker = [...logged.matchAll(/Python worker stderr: (.*)/g)].map(([, line]) => `${line}\n`).join('');
  const whole = stripVTControlCharacters(error.includes('Python worker') ? `${error}\n${worker}` : error);
  const text = whole.replace(/^ +at .*\n?/gm, '').trim();
  const [, frames, exception] = [...text.matchAll(/^( +File ".+", line \d+.*\n(?: .*\n)*)(\S.*)/gm)].at(-1) ?? [];
  if (!exception) return text;
  const places = [...frames.matchAll(/File "(.+)", line (\d+)/g)];
  const [, file, line] = places.findLast(([, path]) => !/node_modules|site-packages|^</.test(path)) ?? places.at(-1);
  return `${exception} (${relative(process.cwd(), file)}:${line})`;
}

async function answerAll(settings, cases) {
  if (settings.echo && echo(settings, cases)) return;
  const { promptfoo, config, parse, resolved, basePath } = await load(settings.config, settings);
  const { nunjucksFilters, tracing, evaluateOptions } = config;
  const { maxConcurrency, delay, timeoutMs } = evaluateOptions ?? {};
  const { prompt, provider, options } = await resolved(settings);
  const called = promptWithConfig(prompt, options, { parse, basePath });
  const suite = {
    basePath,
    prompts: [called ?? promptOf(prompt)],
    providers: settings.deployed
      ? await deployed(promptfoo, provider, basePath)
      : await startable(promptfoo, provider, basePath, maxConcurrency),
    extensions: await resolved(config.extensions),
    nunjucksFilters,
    tracing,
  };

  const answers = new Map();
  process.on('rubric-gate:answer', (output, { config: { id, provider: own }, test, prompt, vars, ...context }) => {
    const { output: _, ...response } = context.providerResponse;
    const seen = { prompt, vars, response, provider: own ?? settings.provider, trace: context.trace };
    const figures = { cost_usd: response.cost, tokens: response.tokenUsage?.total || undefined };
    const answer = { output, ...figures, metadata: settings.record ? { promptfoo: seen } : undefined };
    const unfaithful =
      (test.assert.length > 1 && 'An extension adds assertions to this test. Add them to its case.') ||
      (answers.has(id) && 'Code turns this test into several. Write a case for each.');
    answers.set(id, unfaithful ? { error: unfaithful } : answer);
  });

  async function evaluate(batch) {
    const tests = [];
    for (const testCase of batch) {
      const { earlier = [], ...test } = await resolved(testOf(testCase));
      const recorder = { id: testCase.id, provider: testCase.promptfoo?.provider };
      test.assert = [{ type: 'javascript', value: exported('record', basePath), config: recorder }];
      for (const one of [...earlier, test])
        tests.push({ ...one, options: { ...(!called && options), ...one.options } });
    }
    // promptfoo stops its workers after each evaluation. If one cannot start, the evaluation says so for each case.
    if (suite.providers[0] !== provider) await suite.providers[0].initialize?.().catch(() => {});
    const run = await promptfoo.evaluate(
      { ...suite, tests, writeLatestResults: Boolean(tracing?.enabled), sharing: false },
      { maxConcurrency, delay, timeoutMs, cache: false, showProgressBar: false },
    );
    const { results } = await run.toEvaluateSummary();
    const idOf = ({ testCase }) => testCase.assert?.find(({ config }) => config?.id)?.config.id;
    const resultOf = new Map(results.map((result) => [idOf(result), result]));
    const added = results.length > tests.length && 'Code adds tests to those imported. Write a case for each.';
    for (const { id } of batch) {
      const result = resultOf.get(id);
      const answer = answers.get(id) ?? { error: ownError(result?.error ?? 'promptfoo did not run this test.') };
      print(added ? { id, error: added } : { id, latency_ms: result?.latencyMs, ...answer });
    }
  }

  // A test that builds on earlier ones replays them by itself, so that it can be retried alone.
  const alone = cases.filter((testCase) => testCase.promptfoo?.earlier);
  const together = cases.filter((testCase) => !testCase.promptfoo?.earlier);
  for (let start = 0; start < together.length; start += BATCH) await evaluate(together.slice(start, start + BATCH));
  for (const testCase of alone) await evaluate([testCase]);
}

// The check.

/** Thresholds, sets and scoring functions are applied by an evaluation, here of a reply that is already known. */
async function gradeTest(promptfoo, { prompt = '', provider, providerResponse, latencyMs, test }) {
  const callApi = async () => ({ ...providerResponse, latencyMs });
  const replay = Object.assign(Object.create(provider ?? {}), { id: () => provider?.id() ?? 'saved', callApi });
  const { transform, postprocess, transformVars, prefix, suffix, ...options } = test.options;
  const tests = [{ ...test, options: { ...options, disableVarExpansion: true } }];
  const prompts = [{ raw: `{% raw %}${prompt}{% endraw %}`, label: 'prompt' }];
  replay.transform = undefined;
  const run = await promptfoo.evaluate({ prompts, providers: [replay], tests }, { showProgressBar: false });
  const [result] = (await run.toEvaluateSummary()).results;
  if (!result.gradingResult || result.failureReason === promptfoo.ResultFailureReason.ERROR) {
    throw new Error(result.error);
  }
  return result.gradingResult;
}

export async function check(_, testCase) {
  const { unsupported, from } = testCase.config;
  if (unsupported) throw new Error(`${unsupported}. Once that is dealt with, delete this check.`);
  const { promptfoo, resolved, basePath } = await once(from, () => load(from, testCase.config));
  process.chdir(resolve(HERE, testCase.config.cwd ?? basePath));
  const providerAt = (written) =>
    once(
      JSON.stringify(written),
      async () => (await promptfoo.loadApiProviders([await resolved(written)], { basePath }))[0],
    );
  const { assertion, test: whole, options, score } = await resolved(testCase.config);
  const seen = testCase.metadata?.promptfoo ?? {};
  const { earlier, provider, providerOutput, ...written } = await resolved(testOf(testCase));
  const vars = seen.vars ?? withTextFiles(written.vars);
  const given = {
    test: { ...written, vars, options: { ...written.options, ...options }, assert: [assertion], ...whole },
    prompt: seen.prompt,
    provider: seen.provider && (await providerAt(seen.provider)),
    providerResponse: { cost: testCase.cost_usd, ...seen.response, output: testCase.output },
    latencyMs: testCase.latency_ms,
  };
  const traced = { ...given, traceId: seen.trace?.traceId, traceData: seen.trace };
  const run = (assertion) => promptfoo.assertions.runAssertion({ ...traced, assertion });
  // A second evaluation has no trace, so it is left only the weighing.
  const withTrace = (one) =>
    one.assert
      ? { ...one, assert: one.assert.map(withTrace) }
      : { type: 'javascript', weight: one.weight, metric: one.metric, value: () => run(one) };
  const test = seen.trace ? withTrace(given.test) : given.test;
  const result = await (whole ? gradeTest(promptfoo, { ...given, test }) : run(assertion));
  const parts = [result, ...(result.componentResults ?? [])];
  const unreached = parts.find((part) => part.metadata?.graderError || GRADER_FAILED.test(part.reason));
  if (unreached) throw new Error(unreached.reason);
  return { pass: Boolean(result.pass), reason: String(result.reason), ...(score && { score: result.score }) };
}

// For "import --run-code": prints a config that is code, or the tests that an entry of "tests" makes.

function asData(value, pointer) {
  if (typeof value === 'function' || typeof value?.callApi === 'function') return { $from: pointer };
  if (typeof value === 'string') return value.replace(`file://${process.cwd()}/`, 'file://');
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    asData(item, `${pointer}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`),
  ]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

export function beforeAll({ suite }) {
  const [entry] = JSON.parse(process.argv.at(-1));
  const [, file, name] =
    /^(?:file:\/\/)?(.+\.[cm]?[jt]s)(?::(\w+))?$/.exec(entry.config ? '' : (entry.path ?? entry)) ?? [];
  print(asData(suite.tests, file ? `${file}#${name ? `/${name}` : ''}` : 'A function in a generated test#'));
  return finish(0);
}

async function read(configFile, base, tests) {
  const { promptfoo, config, basePath } = await load(configFile, { base });
  if (!tests) return print(asData(config, `${relative(resolve(basePath, config.basePath ?? ''), configFile)}#`));
  const extensions = [exported('beforeAll', basePath)];
  await promptfoo.evaluate({ prompts: ['any'], providers: ['echo'], tests: JSON.parse(tests), extensions });
}

/** A provider may leave a server or a worker running, so the process is ended once its results are written. */
function finish(code) {
  return new Promise(() => stdout('', () => process.exit(code)));
}

async function main([first, ...rest]) {
  // Only results may reach standard output.
  const stderr = process.stderr.write.bind(process.stderr);
  process.stderr.write = (chunk, ...more) => {
    logged = (logged + chunk).slice(-LONGEST_LOG);
    return stderr(chunk, ...more);
  };
  process.stdout.write = process.stderr.write;
  if (first === '--read') return read(...rest);
  const cases = [];
  for await (const line of createInterface({ input: process.stdin })) cases.push(JSON.parse(line));
  return answerAll(JSON.parse(readFileSync(resolve(HERE, first), 'utf8')), cases);
}

if (process.argv[1] && existsSync(process.argv[1]) && realpathSync(process.argv[1]) === import.meta.filename) {
  // Not awaited: promptfoo imports this file to call record(), which would otherwise wait for itself.
  main(process.argv.slice(2))
    .catch((error) => console.error(error.message) ?? finish(1))
    .then(() => finish(0));
} else {
  // A check that is slow to answer is given more processes, so the slow part comes first. load() reports any failure.
  await importPromptfoo().catch(() => {});
}
