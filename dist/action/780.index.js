export const id = 780;
export const ids = [780];
export const modules = {

/***/ 49542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ packageFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


/** The path of a file that ships with the package, such as a template. */
function packageFile(...parts) {
    // This code lies two folders below the package's root, in src/ and in dist/ alike.
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), '..', '..', ...parts);
}


/***/ }),

/***/ 69304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oi: () => (/* binding */ nodeFor),
/* harmony export */   qP: () => (/* binding */ relocated),
/* harmony export */   yE: () => (/* binding */ programEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72020);



/** The Action's inputs, the runner's tokens and command files, our models' keys, git's pointers, and secrets read from files. */
const WITHHELD = /^(.*\..*:.*|INPUT_.*|ACTIONS_.*|(JUDGE|TARGET(_\w+)?)_(API_KEY|BASE_URL|HEADERS)|(GITHUB|GH|GITEA)_TOKEN|GH_ENTERPRISE_TOKEN|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)|GIT_(DIR|WORK_TREE|INDEX_FILE))$/i;
const DEFAULTS = {
    // Python would hold its answers back until it ends, read the system's code page, and litter the checkout.
    PYTHONUNBUFFERED: '1',
    PYTHONIOENCODING: 'utf-8',
    PYTHONDONTWRITEBYTECODE: '1',
};
/** What the repository's own programs may see. */
function programEnvironment(env, platform = process.platform) {
    const visible = Object.entries(env).filter(([name]) => !WITHHELD.test(name));
    // Windows spells it Path. This copy tells capitals apart, so a PATH that was set beside it would replace it.
    const spelt = (name) => (platform === 'win32' && name.toUpperCase() === 'PATH' ? 'PATH' : name);
    return { ...DEFAULTS, ...Object.fromEntries(visible.map(([name, value]) => [spelt(name), value])) };
}
/**
 * The Node that the project's own scripts run on, and that its native modules were built for. An Action is run by
 * another one, which serves only when the PATH has none.
 */
function nodeFor({ PATH = '' }) {
    const name = process.platform === 'win32' ? 'node.exe' : 'node';
    const files = PATH.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .filter(node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    return files.find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile()) ?? process.execPath;
}
/** Points every path into the checkout at `from` to the same place in the one at `to`. */
function relocated(env, from, to) {
    const mention = new RegExp(`(?<![\\w.-])${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegex */ .$f)(from)}(?=$|[\\\\/"'\\s])`, 'g');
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

/***/ 97860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ LineProgram)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19052);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _core_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58198);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72020);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14101);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55300);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98344);








/** The last reply waits this long for the program's exit, so that a bad exit fails a case and no re-run hides it. */
const EXIT_GRACE_MS = 1000;
/** A program that answers nothing in this many runs in a row is broken, whatever it is asked. */
const MOST_FRUITLESS_RUNS = 3;
/** What npm, pnpm and Yarn print around a script. No answer starts like that. */
const RUNNER_BANNER = /^([>$] |yarn run v|Done in )/;
const LINE_BY_LINE = 'In a conversation, answer each line as it comes, flush, and read on until the input ends.';
/** It holds no counts, so that one cause has the same words in every run. */
function whatWentWrong(program, ending, finished) {
    if (ending.timedOut) {
        const advice = finished ? 'Make it exit when its input ends.' : 'Raise "timeout" if it needs longer.';
        return `timed out: nothing came for ${program.timeoutMs / 1000} s. ${advice}`;
    }
    if (ending.cause)
        return `${ending.cause} ${finished ? 'after its last answer' : 'before it answered'}.`;
    return 'ended, and some ids are missing. Write one line for each case.';
}
/** A program that reads requests as JSON Lines, and writes a line with the same id for each. */
class LineProgram {
    program;
    format;
    processes;
    queue;
    maskOutput;
    /** A program that never answers while its input is open would make every conversation wait out the timeout. */
    timeouts = [];
    answersLineByLine = false;
    constructor(program, format, processes, concurrency = _processes_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_CONCURRENCY */ .W) {
        this.program = program;
        this.format = format;
        this.processes = processes;
        this.queue = new p_queue__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay({ concurrency });
        this.maskOutput = (0,_core_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretMasker */ .c8)(program.secrets, 'output');
    }
    /**
     * One promise for each request, settled as its line arrives. None rejects. Requests that share an id, such as
     * several samples of one case, go to separate runs of the program.
     */
    ask(requests) {
        const runs = [];
        const times = new Map();
        const replies = requests.map((request) => new Promise((settle) => {
            const run = times.get(request.id) ?? 0;
            times.set(request.id, run + 1);
            runs[run] ??= [];
            runs[run].push({ request, settle });
        }));
        for (const run of runs) {
            this.queue
                .add(() => this.answer(run))
                .catch((error) => {
                for (const { settle } of run)
                    settle(this.cannotStart(error));
            });
        }
        return replies;
    }
    /** Gives `talk` a run of its own, with these settings, which answers each line before it is sent the next. */
    alone(settings, talk) {
        const run = async (settle) => {
            const [, secondTimeout] = this.timeouts;
            if (secondTimeout && !this.answersLineByLine)
                return settle(secondTimeout);
            const { child, open, ended } = await this.start({ ...this.program, ...settings });
            const failure = ended.then((ending) => {
                const { violation, crashed, timedOut } = ending;
                const cause = crashed ? whatWentWrong(this.program, ending, false) : 'ended before it answered.';
                const advised = crashed && !timedOut ? cause : `${cause} ${LINE_BY_LINE}`;
                const message = this.messageFor(violation ?? advised, ending, crashed);
                if (timedOut)
                    this.timeouts.push({ failure: 'crashed', message });
                return { failure: violation ? 'error' : 'crashed', message };
            });
            const ask = (request) => new Promise((answer) => {
                child.restartTimeout();
                child.input.write((0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonLine */ .rF)(request));
                open.set(request.id, (reply) => {
                    this.answersLineByLine = true;
                    child.cancelTimeout();
                    answer(reply);
                });
                void failure.then(answer);
            });
            child.cancelTimeout();
            settle(await talk(ask));
            child.input.end();
            setTimeout(() => child.stop(), EXIT_GRACE_MS).unref();
            await failure;
        };
        return new Promise((settle) => this.queue.add(() => run(settle)).catch((error) => settle(this.cannotStart(error))));
    }
    cannotStart(error) {
        return { failure: 'error', message: `${this.program.name} could not start: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}` };
    }
    /** A crash on one case must not be blamed on those behind it: the suspect runs again alone, and then the rest. */
    async answer(questions) {
        let fruitless = 0;
        for (const runs = [questions]; runs.length > 0;) {
            const asked = runs.shift() ?? [];
            const { left, failure, crashed, timedOut } = await this.runOnce(asked);
            // Waiting out a timeout again would take long.
            fruitless = left.length < asked.length ? 0 : fruitless + (timedOut ? 2 : 1);
            const givingUp = fruitless >= MOST_FRUITLESS_RUNS;
            if (crashed && left.length > 1 && !givingUp)
                runs.unshift(left.slice(0, 1), left.slice(1));
            else
                for (const { settle } of givingUp ? [...left, ...runs.splice(0).flat()] : left)
                    settle(failure);
        }
    }
    async runOnce(questions) {
        const { child, open, ended } = await this.start(this.program);
        let last;
        for (const question of questions) {
            open.set(question.request.id, (reply) => {
                child.restartTimeout();
                if (open.size > 0)
                    return question.settle(reply);
                const timer = setTimeout(() => {
                    question.settle(reply);
                    this.processes.markIdle(child, () => { });
                }, EXIT_GRACE_MS);
                last = { question, reply, timer };
            });
        }
        node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from(questions)
            .map(({ request }) => (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonLine */ .rF)(request))
            .pipe(child.input);
        const ending = await ended;
        const { violation, crashed, timedOut } = ending;
        const message = this.messageFor(violation ?? whatWentWrong(this.program, ending, open.size === 0), ending, crashed);
        const failure = { failure: violation || last ? 'error' : 'crashed', message };
        clearTimeout(last?.timer);
        last?.question.settle(violation || crashed ? failure : last.reply);
        return { left: questions.filter(({ request }) => open.has(request.id)), failure, crashed, timedOut };
    }
    async start(program) {
        const open = new Map();
        const answered = new Set();
        let violation;
        const onLine = (line) => {
            if (violation || !line.trim() || RUNNER_BANNER.test(line))
                return;
            const read = this.read(line.trim(), open, answered);
            if (typeof read === 'string') {
                violation = read;
                child.stop();
                return;
            }
            const receive = open.get(read.id);
            open.delete(read.id);
            answered.add(read.id);
            receive?.(read.reply);
        };
        const child = await this.processes.start(program, { descriptor: 1, onLine });
        const ended = child.ended.then((ending) => ({ ...ending, violation, crashed: !violation && !!ending.cause }));
        return { child, open, ended };
    }
    messageFor(cause, { timedOut, log }, crashed) {
        const advice = crashed && !timedOut && this.format.adviceFor?.(log);
        return `${this.program.name} ${cause}${advice ? ` ${advice}` : ''}${log && `\nThe end of its stderr:\n${log}`}`;
    }
    /** A line's reply, or how it breaks the protocol. */
    read(line, open, answered) {
        const value = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .parseReply */ .UV)(this.maskOutput(line));
        const quoted = (text) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)((0,_core_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretMasker */ .c8)(this.program.secrets, 'message')(text), 200);
        const wanted = `Write one ${this.format.example} line for each case, and send logs to stderr.`;
        if (!(0,_core_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isFields */ .Ce)(value))
            return `wrote a line that is not a JSON object: ${quoted(line)}\n${wanted}`;
        if (value.id === undefined)
            return `wrote a line with no "id": ${quoted(line)}\n${wanted}`;
        const id = String(value.id);
        if (answered.has(id) && !open.has(id))
            return `answered the id "${id}" twice. Write one line for each case.`;
        if (!open.has(id))
            return `answered the unknown id "${quoted(id)}". Copy each id from the case.`;
        const { data, error } = this.format.schema.safeParse(value);
        if (!error)
            return { id, reply: data };
        const [issue] = error.issues;
        const why = issue?.code === 'invalid_union' ? '' : ` (${[...(issue?.path ?? []), issue?.message].join(': ')})`;
        return `wrote a line of the wrong shape for "${id}"${why}.\n${wanted}`;
    }
}


/***/ }),

/***/ 6531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ FunctionPool)
});

// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(19052);
// EXTERNAL MODULE: ./src/core/package-file.ts
var package_file = __webpack_require__(49542);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/processes.ts
var process_processes = __webpack_require__(98344);
// EXTERNAL MODULE: ./src/process/python.ts
var python = __webpack_require__(16595);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/secrets.ts
var secrets = __webpack_require__(58198);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/process/process.ts
var process = __webpack_require__(55300);
// EXTERNAL MODULE: ./src/process/stream.ts
var process_stream = __webpack_require__(80001);
;// CONCATENATED MODULE: ./src/process/worker.ts
// The runners in /runners read {key, request, tag} lines. They write {free} when they have loaded the file and whenever
// they can take another call, and {key, ms, log} for each call, with one of these:
// `value`; `pieces` that were streamed, with any content `type`; `error`, if it threw; `unreadable`, if it gave no data.







const LONGEST_LOG = 4000;
const LONGEST_ERROR = 500;
const PLAIN_DATA = "Return text, numbers, lists and mappings. From an SDK's result, take its text and its tool calls.";
const lineSchema = schemas/* object */.Ikc({
    key: schemas/* number */.aig().optional(),
    value: schemas/* unknown */.L5J().optional(),
    pieces: schemas/* array */.YOg(schemas/* unknown */.L5J()).optional(),
    type: schemas/* string */.YjP().default(''),
    unreadable: schemas/* string */.YjP().optional(),
    ms: schemas/* number */.aig().default(0),
    error: schemas/* string */.YjP().optional(),
    log: schemas/* string */.YjP().default(''),
});
/** One process, which holds the loaded function. */
class Worker {
    settings;
    processes;
    onFree;
    /** Resolves once the file is loaded, or to the reason why it cannot be. */
    loaded;
    /** Takes no more calls from its pool. */
    retired = false;
    child;
    ending;
    calls = new Map();
    sent = 0;
    /** One for loading the file, then one for each call. */
    freed = 0;
    constructor(settings, processes, command, onFree) {
        this.settings = settings;
        this.processes = processes;
        this.onFree = onFree;
        const mask = (0,secrets/* secretMasker */.c8)(settings.secrets, 'output');
        this.loaded = new Promise((resolve) => {
            const onLine = (text) => {
                const line = lineSchema.safeParse((0,process/* parseReply */.UV)(mask(text))).data;
                if (line?.key !== undefined)
                    this.calls.get(line.key)?.(this.resultOf(line));
                if (!line || line.key !== undefined)
                    return;
                this.freed++;
                this.child?.cancelTimeout();
                resolve(undefined);
                onFree();
            };
            const run = async () => {
                this.child = await processes.start({ ...settings, command }, { descriptor: 3, onLine });
                const { cause = 'exited', timedOut, log } = await this.child.ended;
                const what = timedOut ? `took over ${settings.timeoutMs / 1000} s` : cause;
                const said = `${what} ${this.freed > 0 ? 'before it answered' : 'while loading'}. ${settings.adviceFor?.(log) ?? ''}`;
                return {
                    failure: 'crashed',
                    message: `${settings.name} ${said.trim()}${log && `\nThe end of its log:\n${log}`}`,
                    ...(log && { log }),
                };
            };
            run()
                .catch((error) => ({ failure: 'error', message: `${settings.name} could not start: ${(0,errors/* messageOf */.bD)(error)}` }))
                .then((failure) => {
                this.retired = true;
                this.ending = failure;
                resolve(failure);
                const shared = this.calls.size > 1;
                for (const settle of [...this.calls.values()])
                    settle({ ...failure, shared });
            });
        });
    }
    get free() {
        return !this.retired && (this.calls.size === 0 || this.freed > this.sent);
    }
    get isNew() {
        return !this.retired && this.sent === 0;
    }
    /** Keeps the process, and what it remembers, for these calls alone. */
    only(work) {
        this.retired = true;
        return work((request, tag) => this.call(request, tag)).finally(() => this.loaded.then(() => this.rest()));
    }
    /** Lets the process go if it has nothing to do. */
    rest() {
        if (!this.child || this.ending || this.calls.size > 0)
            return;
        if (this.retired)
            this.child.stop();
        else {
            this.processes.markIdle(this.child, () => {
                this.retired = true;
            });
        }
        this.onFree();
    }
    async call(request, tag) {
        if (this.ending)
            return this.ending;
        const key = ++this.sent;
        const result = new Promise((resolve) => this.calls.set(key, resolve));
        if (this.child)
            this.processes.markBusy(this.child);
        const failure = await this.loaded;
        const { child } = this;
        if (failure || !child)
            return failure ?? result;
        child.input.write((0,process/* jsonLine */.rF)({ key, request, tag }));
        const { name, timeoutMs } = this.settings;
        const timer = setTimeout(() => {
            this.retired = true;
            const message = `${name} timed out after ${timeoutMs / 1000} s. Raise "timeout" if it needs longer.`;
            const log = child.endOfLog();
            this.calls.get(key)?.({ failure: 'crashed', message, ...(log && { log }), shared: this.sent > 1 });
        }, timeoutMs);
        await result;
        clearTimeout(timer);
        this.calls.delete(key);
        return result;
    }
    /** The text, or the answer that a stream of events holds. A key may be whole only once the pieces are joined. */
    streamed(pieces, type) {
        const text = pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : undefined;
        const stream = text === undefined ? process_stream/* Stream */.Z.of(pieces) : process_stream/* Stream */.Z.parse(text, type);
        const mask = (0,secrets/* secretMasker */.c8)(this.settings.secrets, 'output');
        if (!stream)
            return mask(text ?? '');
        const answer = stream.answer();
        if (typeof answer.output === 'string')
            answer.output = mask(answer.output);
        if ((answer.output ?? answer.tool_calls) === undefined)
            answer.error ??= "no event in its stream is known to hold the answer. Yield the answer's text alone.";
        return answer;
    }
    resultOf({ value, pieces, type, unreadable, ms, error, log }) {
        const mask = (text) => (0,secrets/* secretMasker */.c8)(this.settings.secrets, 'message')(text);
        const printed = log ? { log: mask((0,external_node_util_.stripVTControlCharacters)(log)).slice(-LONGEST_LOG) } : {};
        if (unreadable !== undefined) {
            const message = `${this.settings.name} returned ${(0,core_text/* clip */.$Q)(mask(unreadable), LONGEST_ERROR)}. ${PLAIN_DATA}`;
            return { failure: 'error', message, ...printed };
        }
        if (error === undefined)
            return { value: pieces ? this.streamed(pieces, type) : value, ms, ...printed };
        const message = `${this.settings.name} threw ${(0,core_text/* clip */.$Q)(mask(error), LONGEST_ERROR)}`;
        return { failure: 'crashed', message, ...printed };
    }
}

;// CONCATENATED MODULE: ./src/process/function-pool.ts






/** A process that takes no further call for this long is running a function that blocks. */
const BLOCKED_MS = 100;
/** Calls a function, many calls at once, in a process that stays loaded. A function that blocks gets more processes. */
class FunctionPool {
    program;
    processes;
    queue;
    /** Calls are handed out one at a time. */
    turns = new dist/* default */.Ay({ concurrency: 1 });
    workers = [];
    command = [];
    firstLoad;
    blocks = false;
    wake = () => { };
    constructor(program, processes) {
        this.program = program;
        this.processes = processes;
        this.queue = new dist/* default */.Ay({ concurrency: program.concurrency ?? process_processes/* DEFAULT_CONCURRENCY */.W });
    }
    /**
     * Never rejects. A function that throws, exits, hangs or cannot be loaded has `crashed`. The model calls that the
     * function makes carry `tag`, with "#2" added if it has to run again because a process that it shared crashed.
     */
    call(request, tag) {
        return this.queue.add(async () => {
            const failure = await this.load();
            if (failure)
                return failure;
            const { called } = await this.handOut(request, tag);
            const result = await called;
            return result.shared ? this.startWorker().only((call) => call(request, tag && `${tag}#2`)) : result;
        });
    }
    /** Gives `talk` a process of its own, which ends with it, so that nothing else meets its state. */
    alone(talk) {
        return this.queue.add(async () => {
            const failure = await this.load();
            return failure ?? (this.workers.find(({ isNew }) => isNew) ?? this.startWorker()).only(talk);
        });
    }
    load() {
        this.firstLoad ??= this.runnerCommand().then((command) => {
            this.command = command;
            return this.startWorker().loaded;
        });
        return this.firstLoad;
    }
    /**
     * Waits for a free worker, and gives it the call. A pool that has a process starts another only while the run has
     * room: pools that took each other's places would restart a process for every call.
     */
    handOut(request, tag) {
        return this.turns.add(async () => {
            let worker;
            while (!worker) {
                this.workers = this.workers.filter(({ retired }) => !retired);
                const grows = this.workers.length === 0 || (this.blocks && this.processes.hasRoom);
                worker = this.workers.find(({ free }) => free) ?? (grows ? this.startWorker() : undefined);
                if (!worker && !(await this.woken()))
                    this.blocks = true;
            }
            const called = worker.call(request, tag).finally(() => worker.rest());
            if (!this.blocks)
                await worker.loaded;
            return { called };
        });
    }
    /** Whether a worker comes free soon. */
    woken() {
        return new Promise((resolve) => {
            const timer = setTimeout(resolve, BLOCKED_MS, false);
            this.wake = () => {
                clearTimeout(timer);
                resolve(true);
            };
        });
    }
    startWorker() {
        const worker = new Worker(this.program, this.processes, this.command, () => this.wake());
        this.workers.push(worker);
        return worker;
    }
    async runnerCommand() {
        const { root, file, adapter, env } = this.program;
        const settings = { root, file, adapter, name: this.program.export, concurrency: this.queue.concurrency };
        if (file.endsWith('.py')) {
            return [(0,python/* pythonFor */.OL)(file, root, env), (0,package_file/* packageFile */.n)('runners', 'function.py'), JSON.stringify(settings)];
        }
        const { location: transpiler } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 11675));
        return [(0,environment/* nodeFor */.Oi)(env), (0,package_file/* packageFile */.n)('runners', 'function.mjs'), JSON.stringify({ ...settings, transpiler })];
    }
}


/***/ }),

/***/ 16595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   G9: () => (/* binding */ virtualEnvironmentCommand),
/* harmony export */   OL: () => (/* binding */ pythonFor),
/* harmony export */   cd: () => (/* binding */ activated),
/* harmony export */   gq: () => (/* binding */ ownPythonPath),
/* harmony export */   sL: () => (/* binding */ VENV_IN_PROJECT)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




/** Prints the import path, and the folders from which packages were installed. */
const LIST_FOLDERS = `
import json, os, sys
from importlib.metadata import distributions
from urllib.parse import urlparse
from urllib.request import url2pathname
folders = [folder for folder in sys.path if folder]
for distribution in distributions():
    origin = json.loads(distribution.read_text('direct_url.json') or '{}')
    if 'dir_info' in origin:
        folder = url2pathname(urlparse(origin['url']).path)
        folders += [os.path.join(folder, 'src'), folder]
print('\\n'.join(map(os.path.realpath, folders)))
`;
const WINDOWS = process.platform === 'win32';
const SYSTEM_PYTHON = WINDOWS ? 'python' : 'python3';
const SCRIPTS = WINDOWS ? 'Scripts' : 'bin';
const TIMEOUT_MS = 30_000;
/** Makes a virtual environment that sees the current one's packages, and installs into itself. */
const MAKE_ENVIRONMENT = `
import pathlib, site, sys, venv
venv.create(sys.argv[1], with_pip=True, symlinks=sys.platform != 'win32')
own = next(pathlib.Path(sys.argv[1]).glob('**/site-packages'))
(own / 'outer.pth').write_text('\\n'.join(site.getsitepackages() + [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE)))
`;
/**
 * For a `setup`, and what runs after it. Poetry and Pipenv would keep the environment in a folder of their own. These
 * make them put it in the project's `.venv`, as uv and PDM do, where `pythonFor` finds it.
 */
const VENV_IN_PROJECT = { POETRY_VIRTUALENVS_IN_PROJECT: 'true', PIPENV_VENV_IN_PROJECT: '1' };
function isInside(root, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.relative)(root, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_3__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(way);
}
/** The Python of the project that holds a file: its own virtual environment, or else the one on the PATH. */
function pythonFor(file, root, { VIRTUAL_ENV: active }) {
    const folders = active && isInside(root, active) ? [active] : [];
    for (let folder = file; folder !== root && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder);) {
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder);
        folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, '.venv'), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'venv'));
    }
    const pythons = folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, SCRIPTS, WINDOWS ? 'python.exe' : 'python'));
    return pythons.find((python) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(python)) ?? SYSTEM_PYTHON;
}
/** The command that makes a virtual environment, without which each side's `pip install` would overwrite the other's. */
function virtualEnvironmentCommand(folder) {
    return [SYSTEM_PYTHON, '-c', MAKE_ENVIRONMENT, folder];
}
/** Activates a virtual environment. The programs of the one that `outer` had activated come next on the PATH. */
function activated(env, folder, outer) {
    const scripts = [folder, outer.VIRTUAL_ENV].flatMap((each) => (each ? (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(each, SCRIPTS) : []));
    return { ...env, VIRTUAL_ENV: folder, PATH: [...scripts, env.PATH].join(node_path__WEBPACK_IMPORTED_MODULE_3__.delimiter) };
}
/**
 * After `pip install -e .`, Python imports the package from the user's checkout wherever it runs, and base would be
 * head in disguise. Putting the same folders of the other checkout on PYTHONPATH overrides that.
 */
function ownPythonPath(pythons, env, from, to) {
    const options = { cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), env, encoding: 'utf8', timeout: TIMEOUT_MS };
    const folders = [...new Set([...pythons, SYSTEM_PYTHON])]
        .flatMap((each) => (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(each, ['-c', LIST_FOLDERS], options).stdout?.split(/\r?\n/) ?? [])
        .filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(folder) && isInside(from, folder) && !/site-packages$|lib.python\d/.test(folder));
    return [...new Set(folders)].map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(to, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.relative)(from, folder)));
}


/***/ }),

/***/ 80001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ Stream)
/* harmony export */ });
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2309);
/* harmony import */ var _core_json_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30617);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72020);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14101);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55300);
// Finds the answer in a stream of events, whether a deployment sends it or a function yields it.






const paths = (written) => written.split(' ').map((path) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePath */ .Rr)(path));
/** Where the usual streams have their next piece of text: ours, OpenAI's, Anthropic's, Ollama's and others. */
const USUAL_PIECES = paths('output choices[0].delta.content choices[0].text delta.text delta textDelta message.content response token text content answer');
const USUAL_CALLS = paths('tool_calls choices[0].delta.tool_calls message.tool_calls');
const TYPES = paths('type event kind event_type eventType delta.type');
const ROLES = paths('role message.role choices[0].delta.role');
/** An event that names a tool, or a call of one, is about that tool. */
const TOOL_KEYS = ['tool', 'tool_name', 'toolName', 'tool_call_id', 'toolCallId'];
const LISTS = ['context', 'tool_calls', 'messages'];
/** A type that is made of these words alone, such as `response.output_text.delta`, is the answer's text. */
const ANSWER_WORD = /^(ai|answer|assistant|block|chunk|content|data|delta|final|message|output|refusal|response|stream|text|token)$/;
/** Never the answer, even if a path of the user's finds text in it. */
const ASIDE = /reason|think|thought|tool|function/i;
/** Version 4 of the AI SDK starts each line with a code for its type. */
const CODED_LINE = /^([\da-k]):(["[{].*)$/;
const CODED_TYPES = { 0: 'text', 3: 'error' };
function eventOf(data, name) {
    const roles = ROLES.map((path) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path)).filter((role) => role !== 'assistant');
    const toolKeys = (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(data) ? TOOL_KEYS.filter((key) => data[key]) : [];
    const names = [name, ...TYPES.map((path) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path)), ...roles, ...toolKeys];
    return { data, type: [...new Set(names.filter((each) => typeof each === 'string'))].join(' ') };
}
function wordsOf(type) {
    return (type.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}
function serverSentEvents(text) {
    const events = [];
    (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_4__/* .createParser */ .C)({ onEvent: (event) => event.data === '[DONE]' || events.push(event) }).feed(`${text}\n\n`);
    const values = events.map(({ data }) => (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .parseReply */ .UV)(data));
    // A stream of plain text has pieces, such as 42, that only look like JSON.
    const quoted = values.every((value) => typeof value === 'string' || (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(value));
    return events.map(({ event, data }, index) => eventOf(quoted || (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(values[index]) ? values[index] : data, event));
}
/** OpenAI streams each call in pieces that share an index. */
function wholeCalls(pieces) {
    const calls = new Map();
    for (const piece of pieces) {
        if (!(0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(piece) || !(0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(piece.function) || piece.index === undefined)
            return pieces;
        const first = calls.get(piece.index)?.function;
        if ((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(first))
            first.arguments = `${first.arguments ?? ''}${piece.function.arguments ?? ''}`;
        else
            calls.set(piece.index, { ...piece, function: { ...piece.function } });
    }
    return [...calls.values()];
}
/** Pieces of text are joined. Of anything else, the last is the whole. */
function joined(pieces) {
    return pieces.flat().every((piece) => typeof piece === 'string') ? pieces.flat().join('') : pieces.at(-1);
}
function usualPiece(data) {
    if (!(0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(data))
        return data;
    return data.output ?? USUAL_PIECES.map((path) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path)).find((piece) => typeof piece === 'string');
}
/** A path that starts with an index, as `[-1].answer` does, picks among the events. */
function picksEvent([first]) {
    return typeof first === 'symbol' || /^-?\d+$/.test(first ?? '');
}
class Stream {
    events;
    constructor(events) {
        this.events = events;
    }
    static of(pieces) {
        return new Stream(pieces.map((piece) => eventOf(piece)));
    }
    /** Undefined for a single body. `type` is its content type. */
    static parse(text, type, mayBeLines = false) {
        if (/event-stream/.test(type) || /^(event|data): ?.*\r?\n(\r?\n|data:)/.test(text))
            return new Stream(serverSentEvents(text));
        const lines = text.split(/\r?\n/).filter((line) => line.trim());
        const coded = lines.map((line) => CODED_LINE.exec(line) ?? []);
        if (lines.length > 0 && coded.every(([, , json]) => json && (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .parseReply */ .UV)(json) !== undefined))
            return new Stream(coded.map(([, code = '', json = '']) => eventOf((0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .parseReply */ .UV)(json), CODED_TYPES[code] ?? code)));
        if (!mayBeLines && !/ndjson|jsonl|json-seq/.test(type))
            return undefined;
        const values = lines.map((line) => (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .parseReply */ .UV)(line.replace('\x1e', '')));
        return values.length > 0 && values.every(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce) ? Stream.of(values) : undefined;
    }
    /** The value of an answer's field, from all the events that have one at this path. */
    field(name, path) {
        const all = this.events.map(({ data }) => data);
        const values = picksEvent(path) ? [(0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(all, path)] : all.map((data) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path));
        const found = values.filter((value) => value != null);
        if (found.length === 0)
            return undefined;
        if (LISTS.includes(name))
            return name === 'tool_calls' ? wholeCalls(found.flat()) : found.flat();
        return name === 'output' ? joined(found) : found.at(-1);
    }
    /** The fields of an answer. `path` leads to the output's pieces, if they are not in a usual place. */
    answer(path) {
        const events = this.events.filter(({ type }) => !ASIDE.test(type));
        const objects = events.map(({ data }) => data).filter(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce);
        const failed = events.find(({ type }) => wordsOf(type).some((word) => word === 'error' || word === 'failed'));
        const error = objects.find((each) => each.error)?.error ?? (failed && (failed.data || 'an error event'));
        const said = path && picksEvent(path) ? { output: this.field('output', path) } : outputOf(events, path);
        return {
            ...(objects.some((each) => 'output' in each) && Object.assign({}, ...objects)),
            tool_calls: USUAL_CALLS.map((each) => this.field('tool_calls', each)).find(Boolean),
            output: undefined,
            ...said,
            ...(error ? { error } : {}),
        };
    }
}
/** The answer's text. Events of several types may repeat it, as its pieces and as a whole, but must agree. */
function outputOf(events, path) {
    const byType = new Map();
    for (const { data, type } of events) {
        const piece = path ? (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path) : usualPiece(data);
        if (piece != null && !byType.get(type)?.push(piece))
            byType.set(type, [piece]);
    }
    const known = [...byType.keys()].filter((type) => wordsOf(type).every((word) => ANSWER_WORD.test(word)));
    const types = path && known.length === 0 ? [...byType.keys()] : known;
    const outputs = types.map((type) => joined(byType.get(type) ?? []));
    const distinct = new Set(outputs.filter((output) => output !== ''));
    if (distinct.size <= 1)
        return { output: [...distinct][0] ?? outputs[0] };
    const named = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(types.map((type) => (type ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(type) : 'no type')));
    return {
        error: `its stream has different text in events of ${named}, so the answer is unclear. Stream the answer under one type, or give a URL target its path under "response".`,
    };
}


/***/ }),

/***/ 2309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createParser)
/* harmony export */ });
/* unused harmony export ParseError */
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    return terminated ? !0 : maxBufferSize === void 0 || pendingFragmentsLength + (data === void 0 ? 0 : data.length - 1) <= maxBufferSize ? !1 : (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = void 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    ), !0);
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          data !== void 0 && onEvent({
            id,
            event: eventType,
            data: maxBufferSize === void 0 ? data : data.slice(0, -1)
          }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (data === void 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          appendData(value);
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        if (maxBufferSize !== void 0 && checkBufferSize()) return "";
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      if (parseLine(chunk, searchIndex, lineEnd), maxBufferSize !== void 0 && checkBufferSize()) return "";
      searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      appendData(value2);
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function appendData(value) {
    if (maxBufferSize === void 0) {
      data = data === void 0 ? value : data + `
` + value;
      return;
    }
    const prefix = data != null ? data : "";
    data = prefix + (prefix.length + value.length <= maxBufferSize ? [value, `
`].join("") : value + `
`);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        appendData(value);
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    data !== void 0 && onEvent({
      id,
      event: eventType,
      data: maxBufferSize === void 0 ? data : data.slice(0, -1)
    }), id = void 0, data = void 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = void 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map


/***/ })

};
