// Written by rubric-gate import. Runs what was written for promptfoo, without promptfoo:
// - as a target, "node promptfoo-adapter.mjs NAME.target.json": prompt functions, Nunjucks and custom providers;
// - as a check, assertion(): JavaScript and Python assertions.
// Paths start from this file's folder. It is yours to edit.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const AT_ONCE = 4;
const ATTEMPTS = 4;
const PLACEHOLDER = /\{\{\s*([A-Za-z_]\w*(?:\.\w+)*)\s*\}\}/g;
const PYTHON = process.env.PROMPTFOO_PYTHON ?? (process.platform === 'win32' ? 'python' : 'python3');
const CALL_PYTHON = [
  'import asyncio, importlib.util, inspect, json, math, os, re, sys, textwrap',
  'job, out, sys.stdout = json.load(sys.stdin), sys.stdout, sys.stderr',
  'if "python" in job:',
  '    body = job["python"] if "\\n" in job["python"] or job["python"].startswith("return ") else "return " + job["python"]',
  '    exec("def function(output, context):\\n" + textwrap.indent(body, "    "))',
  'else:',
  '    sys.path.insert(0, os.path.dirname(job["file"]))',
  '    spec = importlib.util.spec_from_file_location("imported", job["file"])',
  '    module = sys.modules["imported"] = importlib.util.module_from_spec(spec)',
  '    spec.loader.exec_module(module)',
  '    function = getattr(module, job["name"])',
  'try:',
  '    value = function(*job["args"])',
  '    reply = {"value": asyncio.run(value) if inspect.iscoroutine(value) else value}',
  'except ImportError:',
  '    raise',
  'except Exception as error:',
  '    reply = {"raised": repr(error)}',
  'json.dump(reply, out, default=vars)',
].join('\n');

const here = (path) => resolve(import.meta.dirname, path);
const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const varsOf = ({ input, vars }) => (input && typeof input === 'object' ? { ...input, ...vars } : { input, ...vars });

/** The user's function raised this, as opposed to failing to load. */
class Raised extends Error {}

async function run(program, args, input = '') {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 28 });
  running.child.stdin.on('error', () => {}).end(input);
  return running.then(
    ({ stdout }) => stdout.trim(),
    (error) => Promise.reject(new Error(`${program} failed: ${error.stderr?.slice(-400) || error.code}`)),
  );
}

async function exported({ file, name }) {
  const module = await import(pathToFileURL(here(file)));
  const found = name ? (module[name] ?? module.default?.[name]) : (module.default?.default ?? module.default);
  if (!found) throw new Error(`${file} does not export ${name ?? 'a default'}`);
  return found;
}

/** Calls code that is in a file, or inline under "javascript" or "python". */
async function call(code, names, args, usualName) {
  if (code.python || code.file?.endsWith('.py')) {
    const job = code.python ? code : { file: here(code.file), name: code.name ?? usualName };
    const { value, raised } = JSON.parse(await run(PYTHON, ['-c', CALL_PYTHON], JSON.stringify({ ...job, args })));
    if (raised) throw new Raised(raised);
    return value;
  }
  const action = code.file ? await exported(code) : new Function(...names, bodyOf(code.javascript));
  try {
    return await action(...args);
  } catch (error) {
    throw new Raised(String(error));
  }
}

/** As in promptfoo, a single line is an expression, which may follow declarations. */
function bodyOf(code) {
  const line = code.trim().replace(/;+$/, '');
  if (line.includes('\n') || (/(^|[;{] *)return\b/.test(line) && /^(const|let|var|return|if|try)\b/.test(line)))
    return code;
  const start = /^(const|let|var)\s/.test(line) ? line.lastIndexOf(';') + 1 : 0;
  return `${line.slice(0, start)}return ${line.slice(start)}`;
}

export async function assertion(output, testCase) {
  const { threshold, negated = false, config = {}, ...code } = testCase.config;
  const vars = varsOf(testCase);
  let result;
  try {
    result = await call(code, ['output', 'context'], [output, { vars, test: { vars }, config }], 'get_assert');
  } catch (error) {
    if (error instanceof Raised) return { pass: false, reason: `the assertion raised ${error.message}` };
    throw error;
  }
  const reaches = (score) => (threshold === undefined ? score > 0 : score >= threshold);
  const pass = typeof result === 'number' ? reaches(result) : (result?.pass ?? result?.pass_ ?? result);
  if (typeof pass !== 'boolean') return { pass: false, reason: 'the assertion returned no boolean, score or { pass }' };
  const source = code.name ?? code.file ?? code.javascript ?? code.python;
  return { pass: pass !== negated, reason: result.reason ?? `${source.slice(0, 200)} gave ${asText(result)}` };
}

function fill(template, vars) {
  if (/\{[{%#]/.test(template.replace(PLACEHOLDER, ''))) {
    const nunjucks = createRequire(import.meta.url)('nunjucks');
    const engine = new nunjucks.Environment(new nunjucks.FileSystemLoader(), { autoescape: false });
    return engine.addFilter('load', JSON.parse).renderString(template, { env: process.env, ...vars });
  }
  const valueAt = (path) => path.split('.').reduce((value, key) => value?.[key], { env: process.env, ...vars });
  return template.replace(PLACEHOLDER, (_, path) => asText(valueAt(path) ?? ''));
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function promptFor({ text, template, ...code }, vars) {
  if (code.file?.endsWith('.py') && !code.name)
    return { prompt: await run(PYTHON, [here(code.file), JSON.stringify({ vars })]) };
  if (code.file) {
    const made = await call(code, [], [{ vars, provider: {} }]);
    // promptfoo fills in what a function returns, too.
    const known = (_, value) =>
      typeof value === 'string'
        ? value.replace(PLACEHOLDER, (tag, name) => (Object.hasOwn(vars, name) ? asText(vars[name]) : tag))
        : value;
    const prompt = made.prompt ?? made;
    const chat = typeof prompt === 'string' ? parsed(prompt) : prompt;
    return { prompt: typeof chat === 'object' ? JSON.stringify(chat, known) : known('', prompt), config: made.config };
  }
  const written = text ?? readFileSync(here(template), 'utf8').trim();
  // Text inside JSON is filled in string by string, so that quotes in a variable cannot break it.
  const filled = (_, value) => (typeof value === 'string' ? fill(value, vars) : value);
  return {
    prompt: typeof parsed(written) === 'object' ? JSON.stringify(parsed(written), filled) : fill(written, vars),
  };
}

function messagesIn(prompt) {
  const chat = prompt.startsWith('- role:') ? createRequire(import.meta.url)('yaml').parse(prompt) : parsed(prompt);
  return Array.isArray(chat) && chat[0]?.role ? chat : [{ role: 'user', content: prompt }];
}

async function askModel({ vendor, model, params }, prompt, config) {
  const { MODEL_BASE_URL, MODEL_API_KEY, OPENAI_BASE_URL, OPENAI_API_KEY } = process.env;
  const url = MODEL_BASE_URL || OPENAI_BASE_URL || (vendor === 'openai' && 'https://api.openai.com/v1');
  const key = MODEL_API_KEY || (MODEL_BASE_URL ? '' : OPENAI_API_KEY);
  if (!url || (!key && !MODEL_BASE_URL && !OPENAI_BASE_URL)) {
    throw new Error(
      `Set MODEL_API_KEY, and MODEL_BASE_URL unless OpenAI serves ${model}. In a workflow they go under the step's "env".`,
    );
  }
  const body = JSON.stringify({ model, messages: messagesIn(prompt), ...params, ...config });
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(`${url.replace(/\/$/, '')}/chat/completions`, { method: 'POST', headers, body });
    const text = await response.text();
    const message = parsed(text)?.choices?.[0]?.message;
    if (response.ok && message)
      return { output: message.content ?? message.refusal ?? '', tool_calls: message.tool_calls };
    const passing = response.status === 429 || response.status >= 500;
    if (!passing || attempt === ATTEMPTS) throw new Error(`HTTP ${response.status}: ${text.slice(0, 300)}`);
    await sleep(1000 * Math.min(60, Number(response.headers.get('retry-after')) || 2 ** attempt));
  }
}

async function ask(provider, { prompt, config }, vars) {
  const options = { config: { ...provider.config, ...config } };
  if (provider.echo) return { output: prompt };
  if (provider.model) return askModel(provider, prompt, config);
  if (provider.exec) {
    const [program, ...args] = provider.exec
      .match(/"[^"]*"|'[^']*'|\S+/g)
      .map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
    return { output: await run(program, [...args, prompt, JSON.stringify(options), JSON.stringify({ vars })]) };
  }
  if (provider.file.endsWith('.py')) return call(provider, [], [prompt, options, { vars }], 'call_api');
  const made = await exported(provider);
  const instance = made.prototype?.callApi || /^class\b/.test(made) ? new made(options) : made;
  return instance.callApi ? instance.callApi(prompt, { vars }) : instance(prompt, { vars });
}

async function answer(settings, { id, input }) {
  try {
    const vars = { ...input };
    for (const [name, file] of Object.entries(settings.files ?? {}))
      vars[name] = readFileSync(here(file), 'utf8').trim();
    const prompt = await promptFor(settings.prompt, vars);
    const started = Date.now();
    let { output, error, tool_calls, cost } = await ask(settings.provider, prompt, vars);
    const latency_ms = Date.now() - started;
    if (error) return { id, error };
    for (const transform of settings.transforms ?? [])
      output = await call(transform, ['output', 'context'], [output, { vars }], 'get_transform');
    return { id, output, tool_calls, latency_ms, cost_usd: cost };
  } catch (error) {
    return { id, error: String(error.message ?? error) };
  }
}

async function serve(settingsFile) {
  const settings = JSON.parse(readFileSync(here(settingsFile), 'utf8'));
  process.chdir(here(settings.folder));
  // Only answers may reach standard output.
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const work = async () => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const reply = await answer(settings, JSON.parse(line.value));
      await new Promise((done) => write(`${JSON.stringify(reply)}\n`, done));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  process.exit(0);
}

if (process.argv[1] === fileURLToPath(import.meta.url) && process.argv[2]?.endsWith('.json'))
  await serve(process.argv[2]);
