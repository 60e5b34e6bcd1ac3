export const id = 420;
export const ids = [420];
export const modules = {

/***/ 99247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ replySchema),
/* harmony export */   Tk: () => (/* binding */ sentCase),
/* harmony export */   Ut: () => (/* binding */ answerSchema),
/* harmony export */   ut: () => (/* binding */ answerOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48992);


const records = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()));
const ANSWER_FIELDS = ['output', 'messages', 'tool_calls', 'error'];
/** What the store holds for a case. */
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    messages: records.optional(),
    tool_calls: records.optional(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    latency_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    cost_usd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** What a command or a deployment says about a case. Many languages write null for a field that is not set. */
const replySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    messages: records.nullish(),
    tool_calls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((call) => (typeof call === 'string' ? { name: call } : call), records.element))
        .nullish(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    latency_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).nullish(),
    cost_usd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).nullish(),
})
    .refine((reply) => ANSWER_FIELDS.some((field) => reply[field] !== undefined), 'it has no "output" or "error"');
/** A case as a target sees it: nothing that it will be measured against, and no earlier answer. */
function sentCase({ id, input, messages, context, tags, vars }) {
    const fields = Object.entries({ input, messages, context, tags }).filter(([, value]) => value !== undefined);
    return { ...vars, id, ...Object.fromEntries(fields) };
}
/** `name` starts the message for a reply that reports an error. */
function answerOf(reply, sent, name, mask) {
    const { error, context, ...fields } = reply;
    if (error)
        return { failure: 'fault', message: `${name} reported an error: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(mask((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(error)), 500)}` };
    const answer = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
    if (context)
        answer.context = [context].flat().map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1);
    // The calls in the conversation so far are not this answer's.
    if (sent.messages && !answer.messages)
        answer.tool_calls ??= [];
    return answer;
}


/***/ }),

/***/ 18956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c8: () => (/* binding */ secretMasker),
/* harmony export */   qP: () => (/* binding */ relocated),
/* harmony export */   yE: () => (/* binding */ programEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _checks_masking_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5477);



/** The Action's inputs, the runner's tokens and command files, our models' keys, and git's pointers to the checkout. */
const WITHHELD = /^(INPUT_.*|ACTIONS_.*|(JUDGE|TARGET)_(API_KEY|BASE_URL|HEADERS)|(GITHUB|GH|GITEA)_TOKEN|GH_ENTERPRISE_TOKEN|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)|GIT_(DIR|WORK_TREE|INDEX_FILE))$/i;
/** A message may lose a harmless word to masking. An output is graded, so it only loses what is surely a secret. */
const SECRETS = {
    message: {
        name: /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|AUTH|HEADER|DSN)S?($|[_-](?!SOCK|PATH|FILE|URL))/i,
        value: /^.{6}/s,
    },
    output: {
        name: /((API|ACCESS|SECRET|PRIVATE)[_-]?KEY|TOKEN|SECRET|PASSWORD|HEADERS)$/i,
        value: /^(?!application\/).{16}/s,
    },
};
const DEFAULTS = {
    // Python would hold its answers back until it ends, read the system's code page, and litter the checkout.
    PYTHONUNBUFFERED: '1',
    PYTHONIOENCODING: 'utf-8',
    PYTHONDONTWRITEBYTECODE: '1',
};
/** What the repository's own programs may see. */
function programEnvironment(env) {
    return { ...DEFAULTS, ...Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name))) };
}
/** Replaces the values of secret variables with `[secret:NAME]`. */
function secretMasker(env, use) {
    const names = new Map();
    for (const [name, value = ''] of Object.entries(env)) {
        const inAddress = /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(value)?.[1];
        const lines = /_HEADERS$/.test(name) ? value.split('\n').map((line) => line.trim().replace(/^.*\s/, '')) : [];
        const whole = SECRETS[use].name.test(name) ? [value.trim(), ...lines] : [];
        for (const secret of [...whole, inAddress ?? ''].filter((text) => SECRETS[use].value.test(text))) {
            names.set(secret, name).set(JSON.stringify(secret).slice(1, -1), name);
        }
    }
    if (names.size === 0)
        return (text) => text;
    const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
    const pattern = new RegExp(longestFirst.map(_checks_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegex */ .$f).join('|'), 'g');
    return (text) => text.replace(pattern, (secret) => `[secret:${names.get(secret)}]`);
}
/** Points every path into the checkout at `from` to the same place in the one at `to`. */
function relocated(env, from, to) {
    const mention = new RegExp(`(?<![\\w.-])${(0,_checks_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegex */ .$f)(from)}(?=$|[\\\\/"'\\s])`, 'g');
    const move = (entry) => {
        const real = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(entry) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(entry) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(entry) : entry;
        const path = !entry.includes(from) && `${real}${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`.startsWith(from + node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? real : entry;
        const moved = path.replace(mention, () => to);
        // A file that is not part of the repository, such as credentials written by an earlier step, is not code.
        const onlyThere = moved !== path && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(moved) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
        return onlyThere && !/\.(jar|zip|whl|egg|[cm]?js|py)$/.test(path) ? entry : moved;
    };
    return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).map(move).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)]));
}


/***/ }),

/***/ 72088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SF: () => (/* binding */ LONGEST_REPLY),
/* harmony export */   WH: () => (/* binding */ DEFAULT_CONCURRENCY),
/* harmony export */   cv: () => (/* binding */ exchange)
/* harmony export */ });
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19052);
/* harmony import */ var _checks_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75727);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96848);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48992);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18956);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65520);






const DEFAULT_CONCURRENCY = 8;
const LONGEST_REPLY = 32 * 1024 * 1024;
/** Shared by every suite, so that fifty of them cannot start hundreds of processes. */
const processes = new p_queue__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay({ concurrency: 2 * DEFAULT_CONCURRENCY });
function* linesOf(requests) {
    // Some line readers also break at these characters.
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const request of requests)
        yield `${JSON.stringify(request).replace(/[\u0085\u2028\u2029]/g, escaped)}\n`;
}
/** Collects a program's replies, up to the first line that breaks the protocol. */
class Replies {
    ids;
    protocol;
    program;
    byId = new Map();
    violation;
    partial = '';
    maskOutput;
    constructor(ids, protocol, program) {
        this.ids = ids;
        this.protocol = protocol;
        this.program = program;
        this.maskOutput = (0,_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .secretMasker */ .c8)(program.secrets, 'output');
    }
    take(text) {
        const lines = text.split('\n');
        lines[0] = this.partial + lines[0];
        this.partial = lines.pop() ?? '';
        for (const line of lines)
            this.violation ??= this.read(line.trim());
        if (this.partial.length > LONGEST_REPLY)
            this.violation ??= 'wrote a line of over 32 MB. Shorten its outputs.';
    }
    read(line) {
        if (!line)
            return undefined;
        const value = (0,_checks_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(this.maskOutput(line));
        const quoted = () => (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)((0,_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .secretMasker */ .c8)(this.program.secrets, 'message')(line), 200);
        const wanted = `Write one ${this.protocol.example} line for each case, and send logs to stderr.`;
        if (!(0,_suite_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isFields */ .Ce)(value))
            return `wrote a line that is not a JSON object: ${quoted()}\n${wanted}`;
        if (value.id === undefined)
            return `wrote a line with no "id": ${quoted()}\n${wanted}`;
        const id = typeof value.id === 'string' ? value.id : JSON.stringify(value.id);
        if (!this.ids.has(id))
            return `answered the unknown id "${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(id, 80)}". Copy each id from the case.`;
        if (this.byId.has(id))
            return `answered the id "${id}" twice. Write one line for each case.`;
        const { data, error } = this.protocol.schema.safeParse(value);
        if (!error)
            return void this.byId.set(id, data);
        const [issue] = error.issues;
        const why = issue?.code === 'invalid_union' ? '' : ` (${[...(issue?.path ?? []), issue?.message].join(': ')})`;
        return `wrote a line of the wrong shape for "${id}"${why}.\n${wanted}`;
    }
}
function whatWentWrong(program, ending, answered, asked) {
    const progress = `after answering ${answered} of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(asked, 'case')}`;
    if (ending.timedOut) {
        const advice = answered < asked ? 'Raise "timeout" if it needs longer.' : 'Make it exit when its input ends.';
        return `timed out: nothing came for ${program.timeoutMs / 1000} s, ${progress}. ${advice}`;
    }
    if (ending.trouble)
        return `${ending.trouble} ${progress}.`;
    return `ended ${progress}, so some ids are missing. Write one line for each case.`;
}
async function runOnce(program, requests, protocol) {
    const replies = new Replies(new Set(requests.map(({ id }) => id)), protocol, program);
    const running = (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .start */ .n)(program, linesOf(requests), (text) => {
        if (replies.violation)
            return;
        const before = replies.byId.size;
        replies.take(text);
        if (replies.violation)
            running.stop();
        else if (replies.byId.size > before)
            running.madeProgress();
    });
    const ending = await running.ended;
    // A crash may cut the last line short, and then the crash is the news.
    if (!ending.trouble)
        replies.take('\n');
    const answered = replies.byId.size;
    const cause = replies.violation ?? whatWentWrong(program, ending, answered, requests.length);
    const advice = ending.trouble && !replies.violation && !ending.timedOut && protocol.adviceFor?.(ending.log);
    const log = ending.log && `\nThe end of its stderr:\n${ending.log}`;
    const failure = { failure: 'fault', message: `${program.name} ${cause}${advice ? ` ${advice}` : ''}${log}` };
    // Answers given before a crash are paid for and sound. But were all of a bad run kept, a re-run would hide it.
    const discard = replies.violation || (ending.trouble && answered === requests.length);
    return requests.map(({ id }) => (discard ? failure : (replies.byId.get(id) ?? failure)));
}
/**
 * Sends requests to a program as JSON Lines, and gives each its reply. Replies are matched by id, so requests that
 * share an id, such as several samples of one case, go to separate runs of the program.
 */
async function exchange(program, requests, protocol, queue = new p_queue__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay({ concurrency: DEFAULT_CONCURRENCY })) {
    const runs = [];
    const times = new Map();
    const places = requests.map((request) => {
        const run = times.get(request.id) ?? 0;
        times.set(request.id, run + 1);
        runs[run] ??= [];
        return { run, line: runs[run].push(request) - 1 };
    });
    const replies = await Promise.all(runs.map((run) => queue.add(() => processes.add(() => runOnce(program, run, protocol)))));
    return places.map(({ run, line }) => replies[run]?.[line]);
}


/***/ }),

/***/ 44456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ inputGlobs),
/* harmony export */   aM: () => (/* binding */ inputsFingerprint),
/* harmony export */   yJ: () => (/* binding */ filesNamedIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checks_bad_setting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14755);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75261);



/** A suite's own file is no input: its target settings count by themselves, and the rest is the ruler. */
const WHOLE_REPOSITORY = ['**', '!**/*.eval.{yml,yaml,json}'];
const fingerprints = new WeakMap();
/** `inputs` as globs from the repository's root. A folder stands for all that is in it. */
function inputGlobs(source, folder, inputs) {
    const globs = inputs.flatMap((input, index) => {
        const sign = input.startsWith('!') ? '!' : '';
        const path = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveInside */ .LI)(folder, input.slice(sign.length)).replace(/\/$/, '');
        // Either may be meant by app/[id]/page.ts.
        const spellings = [...new Set([path, (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .literalGlob */ .Iq)(path)])];
        const globs = path === '.' ? ['**'] : spellings.flatMap((glob) => [glob, `${glob}/**`]);
        if (sign || source.glob(globs).length > 0)
            return globs.map((glob) => sign + glob);
        // With a mistyped input, every later change to the real files would pass unseen.
        const fix = 'Write it relative to the suite, and name files that git does not ignore.';
        throw new _checks_bad_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .BadSetting */ .S('missing-file', `the input "${input}" matches no file`, fix, ['inputs', index]);
    });
    return globs.length > 0 && globs.every((glob) => glob.startsWith('!')) ? [...WHOLE_REPOSITORY, ...globs] : globs;
}
/** The repository's files that a shell command names, such as the script that it runs. */
function filesNamedIn(source, folder, command) {
    const words = [...command.matchAll(/"([^"]+)"|'([^']+)'|[^\s"'=;&|<>()]+/g)].map((m) => m[1] ?? m[2] ?? m[0]);
    return source.glob(words.map((word) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .literalGlob */ .Iq)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word))));
}
/** A hash of the files that match, by default the whole repository. Many suites ask the same of one source. */
function inputsFingerprint(source, globs) {
    const known = fingerprints.get(source) ?? new Map();
    const key = JSON.stringify(globs);
    const fingerprint = known.get(key) ?? source.fingerprint(globs.length > 0 ? globs : WHOLE_REPOSITORY);
    fingerprints.set(source, known.set(key, fingerprint));
    return fingerprint;
}


/***/ }),

/***/ 65520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ start)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var signal_exit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18956);





const KEPT_LOG = 64 * 1024;
const SHOWN_LINES = 12;
const SHOWN_CHARACTERS = 1500;
const WINDOWS = process.platform === 'win32';
function kill(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has already gone.
    }
}
/** Also finds the descendants that left the process group, as servers and browsers do. */
function killTree({ pid }) {
    if (pid === undefined)
        return;
    if (WINDOWS)
        return void (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f']);
    const table = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
    const rows = table.split('\n').map((row) => row.trim().split(/\s+/).map(Number));
    const family = new Set([pid]);
    for (const member of family)
        for (const [child, parent] of rows)
            if (child && parent === member)
                family.add(child);
    kill(-pid);
    for (const member of family)
        kill(member);
}
function endOf(log, secrets) {
    const masked = (0,_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .secretMasker */ .c8)(secrets, 'message')((0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(log));
    // Node prints a dozen frames of its own below the line that matters.
    const lines = masked.split(/[\r\n]+/).filter((line) => line.trim() && !/^\s+at .*\bnode:/.test(line));
    return lines.slice(-SHOWN_LINES).join('\n').slice(-SHOWN_CHARACTERS);
}
/** Starts a program that leaves nothing running behind it. Without `onOutput`, standard output joins the log. */
function start(program, input = [], onOutput) {
    const { command, cwd, timeoutMs } = program;
    const [file = '', ...args] = [command].flat();
    const env = { ...program.env, PWD: cwd };
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(file, args, { cwd, env, shell: typeof command === 'string', detached: !WINDOWS });
    let exited = false;
    const stop = () => {
        if (!exited)
            killTree(child);
    };
    const forget = (0,signal_exit__WEBPACK_IMPORTED_MODULE_3__/* .onExit */ .cf)(stop);
    let timedOut = false;
    const timer = setTimeout(() => {
        timedOut = !exited;
        stop();
    }, timeoutMs);
    let log = '';
    const keep = (text) => {
        log = (log + text).slice(-KEPT_LOG);
    };
    child.stderr.setEncoding('utf8').on('data', keep);
    child.stdout.setEncoding('utf8').on('data', onOutput ?? keep);
    // A program may end without reading its input. Its exit says why.
    node_stream__WEBPACK_IMPORTED_MODULE_1__.Readable.from(input).pipe(child.stdin.on('error', () => { }));
    child.on('exit', () => {
        exited = true;
        if (!WINDOWS && child.pid)
            kill(-child.pid);
        // A daemon that it started may hold the pipes open for ever. What is already in them is read first.
        const release = () => void [child.stdout.destroy(), child.stderr.destroy()];
        setTimeout(() => setImmediate(release), 1000).unref();
    });
    const ended = new Promise((resolve) => {
        child.on('error', (error) => resolve(`could not start (${error.message})`));
        child.on('close', (code, signal) => resolve(code === 0 ? undefined : signal ? `was ended by ${signal}` : `exited with code ${code}`));
    }).then((trouble) => {
        clearTimeout(timer);
        forget();
        return { trouble, timedOut, log: endOf(log, program.secrets) };
    });
    return { ended, stop, madeProgress: () => void timer.refresh() };
}


/***/ }),

/***/ 18250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ storedOrMade)
/* harmony export */ });
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56495);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99247);


const STORED_FORMAT = 'target-output/1';
const NOT_STORED = { failure: 'not_stored', message: 'The target was not run, and its output is not stored.' };
/** Two sides with one fingerprint must share one output, even when they ask at the same moment. */
const underWay = new WeakMap();
/** Answers from the store, and has `produce` make the rest. `origin` names all that the outputs depend on. */
function storedOrMade(requests, origin, produce, { store, dryRun }) {
    const pending = underWay.get(store) ?? new Map();
    underWay.set(store, pending);
    const missing = new Map();
    const lookups = requests.map(({ testCase, draw }) => {
        const sent = (0,_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .sentCase */ .Tk)(testCase);
        const key = (0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(STORED_FORMAT, origin, sent, draw.sample);
        const known = store.get(key, _answer_js__WEBPACK_IMPORTED_MODULE_1__/* .answerSchema */ .Ut) ?? (draw.storedOnly || dryRun ? NOT_STORED : pending.get(key));
        if (!known)
            missing.set(key, sent);
        return { key, known };
    });
    const answers = missing.size > 0 ? produce([...missing.values()]) : [];
    for (const [index, key] of [...missing.keys()].entries()) {
        const saved = answers[index].then((answer) => {
            pending.delete(key);
            return 'failure' in answer ? answer : store.put(key, answer);
        });
        pending.set(key, saved);
    }
    return Promise.all(lookups.map(({ key, known }) => known ?? pending.get(key)));
}


/***/ }),

/***/ 88420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   urlTarget: () => (/* binding */ urlTarget)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(19052);
/* harmony import */ var _checks_check_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64509);
/* harmony import */ var _checks_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25213);
/* harmony import */ var _checks_json_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(75727);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56495);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(96848);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(48992);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99247);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18956);
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72088);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44456);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18250);
/* harmony import */ var _target_schema_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(12754);














const ATTEMPTS = 3;
const LONGEST_WAIT_MS = 60_000;
/** After this many cases in a row get no response, the rest fail at once. */
const MOST_SILENCES = 8;
function fault(message) {
    return { failure: 'fault', message };
}
/** Messages name the variable and never its value, since a preview's address is often a secret. */
function endpointOf(variable, env) {
    const address = env[variable]?.trim();
    if (!address)
        return fault(`${variable} is not set. Set it to the address of the deployment.`);
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
        return fault(`${variable} does not hold an address. Set it to one that starts with https:// or http://.`);
    }
    const url = new URL(address);
    const headers = new Headers({ 'content-type': 'application/json' });
    try {
        if (url.username || url.password) {
            const credentials = decodeURIComponent(`${url.username}:${url.password}`);
            headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
            Object.assign(url, { username: '', password: '' });
        }
        for (const line of env[`${variable}_HEADERS`]?.split('\n').filter((line) => line.trim()) ?? []) {
            const [, name = '', value = ''] = /^([^:]*):(.*)/s.exec(line) ?? [];
            headers.set(name.trim(), value);
        }
    }
    catch {
        return fault(`The headers for ${variable} cannot be sent. Write one "Name: value" a line in ${variable}_HEADERS.`);
    }
    return { url, headers };
}
async function textOf({ body }) {
    const chunks = [];
    let size = 0;
    for await (const chunk of body ?? []) {
        size += chunk.length;
        if (size > _exchange_js__WEBPACK_IMPORTED_MODULE_6__/* .LONGEST_REPLY */ .SF)
            return undefined;
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
class Deployment {
    timeoutMs;
    name;
    endpoint;
    maskMessage;
    maskOutput;
    silences = 0;
    down;
    constructor(variable, env, timeoutMs) {
        this.timeoutMs = timeoutMs;
        this.name = `The deployment at ${variable}`;
        this.endpoint = endpointOf(variable, env);
        this.maskMessage = (0,_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .secretMasker */ .c8)(env, 'message');
        this.maskOutput = (0,_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .secretMasker */ .c8)(env, 'output');
    }
    async answer(sent) {
        if ('failure' in this.endpoint)
            return this.endpoint;
        for (let attempt = 1; !this.down; attempt++) {
            const { result, retryAfterMs, silent } = await this.post(this.endpoint, sent);
            if (retryAfterMs === undefined || attempt === ATTEMPTS) {
                this.silences = silent ? this.silences + 1 : 0;
                if (this.silences >= MOST_SILENCES)
                    this.down = result;
                return result;
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(retryAfterMs || 250 * attempt ** 2, LONGEST_WAIT_MS));
        }
        return this.down;
    }
    async post({ url, headers }, sent) {
        const started = performance.now();
        const signal = AbortSignal.timeout(this.timeoutMs);
        try {
            // A redirect could carry the headers elsewhere, or end at a login page that would pass for an output.
            const request = { method: 'POST', headers, body: JSON.stringify(sent), redirect: 'manual', signal };
            const response = await fetch(url, request);
            const text = await textOf(response);
            if (text === undefined)
                return { result: fault(`${this.name} sent over 32 MB. Shorten its outputs.`) };
            if (!response.ok)
                return this.refusal(response, text);
            const result = this.read(response, this.maskOutput(text), sent);
            return {
                result: 'failure' in result ? result : { latency_ms: Math.round(performance.now() - started), ...result },
            };
        }
        catch (error) {
            if (signal.aborted) {
                const message = `${this.name} timed out after ${this.timeoutMs / 1000} s. Raise "timeout" if it needs longer.`;
                return { result: fault(message), silent: true };
            }
            const { code = 'the connection failed' } = error.cause ?? {};
            const result = fault(`${this.name} could not be reached (${code}). Check that it is up.`);
            return { result, retryAfterMs: 0, silent: true };
        }
    }
    refusal({ status, headers }, text) {
        const said = (0,_text_js__WEBPACK_IMPORTED_MODULE_10__/* .clip */ .$Q)(this.maskMessage(text).replace(/\s+/g, ' ').trim(), 200);
        const advice = status < 400 ? 'Redirects are not followed: use the final address.' : 'Check its logs.';
        const result = fault(`${this.name} answered HTTP ${status}${said && `: ${said}`}. ${advice}`);
        const passing = status >= 500 || status === 408 || status === 429;
        return { result, retryAfterMs: passing ? Number(headers.get('retry-after')) * 1000 || 0 : undefined };
    }
    /** A reply like a command's line, or else the whole body is the output. */
    read({ headers }, text, sent) {
        const type = headers.get('content-type') ?? '';
        if (type.includes('text/html') && /^\s*<(!doctype|html)/i.test(text)) {
            return fault(`${this.name} answered with a web page. Check its address, and whether it needs a login.`);
        }
        const body = (0,_checks_json_js__WEBPACK_IMPORTED_MODULE_11__/* .parseJson */ .qF)(text);
        if (!(0,_suite_values_js__WEBPACK_IMPORTED_MODULE_12__/* .isFields */ .Ce)(body) || !['output', 'error', 'tool_calls', 'messages'].some((field) => field in body)) {
            return { output: type.includes('json') && body !== undefined ? body : text };
        }
        const { data, error } = _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .replySchema */ .Cc.safeParse(body);
        if (data)
            return (0,_answer_js__WEBPACK_IMPORTED_MODULE_4__/* .answerOf */ .ut)(data, sent, this.name, this.maskMessage);
        return fault(`${this.name} sent a bad "${error.issues[0]?.path.join('.')}": ${error.issues[0]?.message}.`);
    }
}
function urlTarget(suite, settings, options) {
    const { source } = suite;
    const { env, side, untrusted } = options;
    const variable = settings.url_env?.[side] ?? '';
    const inputs = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .inputGlobs */ .AQ)(source, suite.folder, (0,_checks_check_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(settings.inputs));
    const queue = new p_queue__WEBPACK_IMPORTED_MODULE_13__/* ["default"] */ .Ay({ concurrency: settings.concurrency ?? options.concurrency ?? _exchange_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_CONCURRENCY */ .WH });
    const deployment = new Deployment(variable, env, (0,_checks_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .millisecondsOf */ .W)(settings.timeout ?? _target_schema_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFAULT_TIMEOUT_SECONDS */ .K));
    // An untrusted suite could name any variable that holds an address, and have its cases posted there.
    const produce = (cases) => cases.map(async (sent) => (untrusted ? fault(untrusted) : queue.add(() => deployment.answer(sent))));
    let hash;
    const origin = () => {
        hash ??= (0,_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)('url', source.commit(), env[variable], (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .inputsFingerprint */ .aM)(source, inputs));
        return hash;
    };
    return {
        /** `inputs` is the user's word that nothing else can change the deployment, whatever its commit or address. */
        get fingerprint() {
            return inputs.length > 0 ? (0,_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)('url', settings.url_env, (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .inputsFingerprint */ .aM)(source, inputs)) : origin();
        },
        generate: (requests) => (0,_stored_js__WEBPACK_IMPORTED_MODULE_8__/* .storedOrMade */ .q)(requests, origin(), produce, options),
    };
}


/***/ })

};
