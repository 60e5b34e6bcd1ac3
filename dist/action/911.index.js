export const id = 911;
export const ids = [911];
export const modules = {

/***/ 81911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scorerFor: () => (/* binding */ scorerFor)
});

// EXTERNAL MODULE: ./src/core/remember.ts
var remember = __webpack_require__(45704);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
// EXTERNAL MODULE: ./src/core/bad-setting.ts
var bad_setting = __webpack_require__(11041);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
// EXTERNAL MODULE: ./src/core/package-file.ts
var package_file = __webpack_require__(49542);
// EXTERNAL MODULE: ./src/core/values.ts
var values = __webpack_require__(14101);
// EXTERNAL MODULE: ./src/model/message.ts
var message = __webpack_require__(69982);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/exchange.ts
var exchange = __webpack_require__(97860);
// EXTERNAL MODULE: ./src/process/function-pool.ts + 1 modules
var function_pool = __webpack_require__(6531);
// EXTERNAL MODULE: ./src/process/processes.ts
var process_processes = __webpack_require__(98344);
// EXTERNAL MODULE: ./src/process/python.ts
var process_python = __webpack_require__(16595);
// EXTERNAL MODULE: ./src/repo/ignored.ts
var ignored = __webpack_require__(51590);
;// CONCATENATED MODULE: ./src/repo/checkouts.ts

/** Where a revision's custom checks run. They have no `setup`, so they borrow all that git ignores. */
function checkoutForChecks(source) {
    if (!source.temporary)
        return source.root;
    return source.checkout('checks', ({ folder }) => {
        for (const path of (0,ignored/* ignoredPaths */.jo)(source.root))
            (0,ignored/* lend */.oF)(path, source.root, folder);
    }).folder;
}

// EXTERNAL MODULE: ./src/repo/code-files.ts
var code_files = __webpack_require__(3353);
// EXTERNAL MODULE: ./src/repo/inputs.ts
var inputs = __webpack_require__(21191);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
;// CONCATENATED MODULE: ./src/checks/check-result.ts
// Reads what the user's own check gives. The runners only flatten it, so one rule serves every language.


const VERDICT_KEYS = ['pass', 'pass_', 'passed', 'success'];
const VERDICT_WORD = /^(true|false|yes|no|pass(ed)?|fail(ed)?)$/i;
const WANTED = 'true, false, a score or { pass, score, reason }';
/** A runner sends the name of its type in place of a result that is no boolean, number or mapping. */
function readResult(result) {
    if (typeof result === 'boolean')
        return { pass: result };
    if (!(0,values/* isFields */.Ce)(result))
        return { error: `it returned ${(0,core_text/* asText */.e1)(result)}, not ${WANTED}` };
    const { score: given, error, reason } = result;
    const verdictKeys = VERDICT_KEYS.filter((key) => result[key] != null);
    const verdicts = [...verdictKeys.map((key) => result[key]), ...(typeof given === 'boolean' ? [given] : [])];
    // Beside a false verdict, an error is the check's reason.
    if (error && !verdicts.includes(false))
        return { error: (0,core_text/* asText */.e1)(error) };
    const vague = verdictKeys.find((key) => typeof result[key] !== 'boolean');
    if (vague)
        return { error: `its "${vague}" is ${JSON.stringify(result[vague])}, not true or false` };
    const score = typeof given === 'boolean' ? Number(given) : given;
    if (score !== undefined && typeof score !== 'number')
        return { error: `its score is ${String(score)}, not a number` };
    const said = { score, reason: (0,core_text/* asText */.e1)(reason || error || '') };
    if (verdicts.length > 0)
        return { ...said, pass: !verdicts.includes(false) };
    if (score === undefined)
        return { error: `it returned no "pass" and no "score". Return ${WANTED}` };
    const unread = Object.keys(result).find((key) => key !== 'reason' && VERDICT_WORD.test((0,core_text/* asText */.e1)(result[key])));
    return { ...said, unread };
}
/** A case with several right answers has a result for each. The best counts, unless one is an error. */
function bestResult(results) {
    const replies = results.map(readResult);
    const scored = replies.filter((reply) => !('error' in reply));
    scored.sort((a, b) => Number(b.pass !== false) - Number(a.pass !== false) || (b.score ?? 0) - (a.score ?? 0));
    return replies.find((reply) => 'error' in reply) ?? scored[0] ?? { error: 'its reply cannot be read' };
}

;// CONCATENATED MODULE: ./src/checks/scorer-program.ts



















const DEFAULT_TIMEOUT_SECONDS = 30;
/** For a function that answers within this, the trip to its process would take most of the time. */
const QUICK_MS = 1;
const LARGEST_SLICE = 128;
/** A command's line. Its `error` counts whatever else it says. */
const lineSchema = schemas/* looseObject */._H3({}).transform((line) => readResult(line.error ? { error: line.error } : line));
/** For each case that a function's runner reached, the results for each of its right answers. */
const resultsSchema = schemas/* array */.YOg(schemas/* array */.YOg(schemas/* unknown */.L5J())).min(1).catch([[]]);
function codeFile({ source, folder: suiteFolder }, folder, { type, file }) {
    const found = [folder, suiteFolder]
        .map((start) => external_node_path_.posix.join(start, file))
        .find((path) => source.read((0,paths/* resolveInside */.LI)('.', path)));
    if (!found) {
        const message = `the check's file "${(0,paths/* resolveInside */.LI)(folder, file)}" does not exist`;
        throw new bad_setting/* BadSetting */.S('missing-file', message, 'Write its path relative to the file that holds the check.', [
            'file',
        ]);
    }
    const language = found.endsWith('.py') ? 'python' : 'javascript';
    if (language === type)
        return found;
    const fix = type === 'python' ? 'Name a .py file.' : 'Write "type: python".';
    throw new bad_setting/* BadSetting */.S('invalid-value', `"${file}" is no file for a ${type} check`, fix, ['file']);
}
/**
 * A command may read all its input before it answers, so it cannot be kept running. Instead, whatever is asked while
 * one run is under way waits for the next, and however many small batches come, few processes are started.
 */
function inBatches(program) {
    let next;
    let running = Promise.resolve();
    return async (request) => {
        if (!next) {
            const requests = [];
            const replies = running
                .then(() => new Promise(setImmediate))
                .then(() => {
                next = undefined;
                return program.ask(requests);
            });
            running = replies.then((all) => Promise.all(all));
            next = { requests, replies };
        }
        const index = next.requests.push(request) - 1;
        return (await next.replies)[index];
    };
}
/** A quick function is sent many cases in a call. Any that such a call leaves unanswered is asked again alone. */
function inSlices(pool) {
    const waiting = [];
    let size = 1;
    let senders = 0;
    async function send(slice) {
        const result = await pool.call(slice.map(({ request }) => request));
        if ('failure' in result && slice.length === 1)
            return slice[0]?.settle(result);
        const replies = 'failure' in result ? [] : resultsSchema.parse(result.value).map(bestResult);
        size = 'ms' in result && result.ms < QUICK_MS * replies.length ? Math.min(2 * size, LARGEST_SLICE) : 1;
        for (const [index, reply] of replies.entries())
            slice[index]?.settle(reply);
        await Promise.all(slice.slice(replies.length).map((question) => send([question])));
    }
    async function sendAll() {
        senders++;
        while (waiting.length > 0)
            await send(waiting.splice(0, size));
        senders--;
    }
    return (request) => new Promise((settle) => {
        waiting.push({ request, settle });
        if (senders < process_processes/* DEFAULT_CONCURRENCY */.W)
            void sendAll();
    });
}
/** The user's own function or command, as it is on one side. Nothing runs until it is asked. */
class ScorerProgram {
    settings;
    suite;
    options;
    name;
    file = '';
    inputs;
    hash;
    started;
    /** `folder` is that of the file that holds the check. */
    constructor(settings, suite, folder, options) {
        this.settings = settings;
        this.suite = suite;
        this.options = options;
        this.name = `check "${'command' in settings ? settings.command : [settings.file, ...(0,values/* listOf */.c3)(settings.export)].join(':')}"`;
        this.inputs = (0,inputs/* inputGlobs */.AQ)(suite.source, folder, (0,values/* listOf */.c3)(settings.inputs));
        if ('file' in settings)
            this.file = codeFile(suite, folder, settings);
    }
    get fingerprint() {
        if (this.hash)
            return this.hash;
        const { source, folder } = this.suite;
        const named = 'command' in this.settings ? (0,inputs/* filesRunBy */.Mj)(source, folder, this.settings.command) : [this.file];
        // By content alone, so that moving a suite with its checks changes nothing. Git may check text out with CRLF.
        const contents = (0,code_files/* withHelperFiles */.AZ)(source, named, folder).map((file) => source.read(file)?.toString('latin1').replaceAll('\r\n', '\n'));
        this.hash = (0,hash/* digest */.b)(contents, this.inputs.length > 0 && (0,inputs/* inputsFingerprint */.aM)(source, this.inputs));
        return this.hash;
    }
    async ask(request) {
        if (this.options.untrusted)
            return { failure: 'error', message: this.options.untrusted };
        try {
            this.started ??= this.start();
        }
        catch (error) {
            return { failure: 'error', message: `The ${this.name} could not start: ${(0,errors/* messageOf */.bD)(error)}` };
        }
        return this.started(request);
    }
    /** Base's code must find base's helpers, wherever PYTHONPATH or an editable install points. */
    environmentIn(root) {
        const { source } = this.suite;
        const env = (0,environment/* programEnvironment */.yE)(this.options.env);
        if (root === source.root)
            return env;
        const moved = (0,environment/* relocated */.qP)(env, source.root, root);
        if (this.settings.type === 'javascript' || source.glob(['**/{pyproject.toml,setup.py,setup.cfg}']).length === 0)
            return moved;
        const python = (0,process_python/* pythonFor */.OL)((0,external_node_path_.join)(source.root, this.file || this.suite.file), source.root, env);
        const own = (0,process_python/* ownPythonPath */.gq)([python], env, source.root, root);
        return { ...moved, PYTHONPATH: [moved.PYTHONPATH ?? [], own].flat().join(external_node_path_.delimiter) };
    }
    start() {
        const { settings, suite, options } = this;
        const root = checkoutForChecks(suite.source);
        const processes = options.runtime?.processes ?? new process_processes/* Processes */.S();
        const program = {
            name: `The ${this.name}`,
            cwd: (0,external_node_path_.join)(root, suite.folder),
            env: this.environmentIn(root),
            secrets: options.env,
            timeoutMs: (0,duration/* millisecondsOf */.W$)(settings.timeout ?? DEFAULT_TIMEOUT_SECONDS),
        };
        if ('command' in settings) {
            const protocol = { schema: lineSchema, example: '{"id": …, "pass": true, "reason": …}' };
            return inBatches(new exchange/* LineProgram */.p({ ...program, command: settings.command }, protocol, processes));
        }
        const python = settings.type === 'python';
        const adapter = (0,package_file/* packageFile */.n)('runners', python ? 'check.py' : 'check.mjs');
        const pool = new function_pool/* FunctionPool */.Z({ ...program, root, file: (0,external_node_path_.join)(root, this.file), export: settings.export, adapter }, processes);
        const ask = inSlices(pool);
        // DeepEval wants the tool calls in one form, however they were logged.
        return python ? (request) => ask({ ...request, calls: (0,message/* toolCallsOf */.Ve)(request) }) : ask;
    }
}

;// CONCATENATED MODULE: ./src/checks/scorer.ts



const LONGEST_REASON = 500;
function verdictOf(reply, { threshold, not }, name, answer) {
    const shown = (text) => (0,core_text/* clip */.$Q)(answer.mask(text), LONGEST_REASON);
    const unusable = (why) => ({
        failure: 'error',
        message: `The ${name} gave no result: ${shown(why)}\nFix the check.`,
    });
    if ('error' in reply)
        return unusable(reply.error);
    if (threshold !== undefined && reply.score === undefined)
        return unusable('it has a "threshold", but gave no score');
    // Without a threshold, its score would pass whatever that key says.
    if (threshold === undefined && reply.unread)
        return unusable(`its "${reply.unread}" looks like a verdict. Return it as "pass", or set a "threshold"`);
    const { score } = reply;
    const low = threshold !== undefined && score !== undefined && score < threshold;
    const holds = reply.pass !== false && !low;
    const scored = score !== undefined &&
        `the ${name} scored ${Number(score.toPrecision(4))}${low ? `, under the threshold of ${threshold}` : ''}`;
    const reason = shown([scored, reply.reason].filter(Boolean).join(': ') || `the ${name} ${holds ? 'holds' : 'does not hold'}`);
    // A bare score with no threshold is only a measurement, which `not` cannot fail.
    const measurement = typeof reply.pass !== 'boolean' && threshold === undefined;
    const pass = measurement || holds !== Boolean(not);
    return { pass, reason: not && !pass ? `${reason}, which it must not` : reason, score };
}
function scorerFor(settings, { suite, folder, options, programs }) {
    // Checks that differ only in these share a program.
    const { id, not, critical, config, threshold, ...shared } = settings;
    const program = (0,remember/* remember */.kY)(programs, JSON.stringify([shared, folder]), () => new ScorerProgram(settings, suite, folder, options));
    return {
        get fingerprint() {
            return program.fingerprint;
        },
        async ask(answer) {
            const { at, checks, rubric, criteria, labels, references, vars: own, ...fields } = answer.testCase;
            const vars = { ...references, ...own };
            // An answer's `calls` are hashes of its model calls, which are of no use to a check.
            const request = { ...vars, ...fields, calls: vars.calls, vars, output: answer.output ?? '', config };
            const reply = await program.ask(request);
            // A check's crash is not the application's, so it is never `crashed`.
            if ('failure' in reply)
                return { failure: 'error', message: answer.mask(reply.message) };
            return verdictOf(reply, settings, program.name, answer);
        },
    };
}


/***/ })

};
