export const id = 696;
export const ids = [696];
export const modules = {

/***/ 6696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CustomProgram: () => (/* binding */ CustomProgram)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(7597);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/hash.ts
var hash = __webpack_require__(6495);
// EXTERNAL MODULE: ./src/source/decode.ts + 14 modules
var decode = __webpack_require__(35);
// EXTERNAL MODULE: ./src/source/paths.ts
var paths = __webpack_require__(5261);
// EXTERNAL MODULE: ./src/target/checkouts.ts
var checkouts = __webpack_require__(6448);
// EXTERNAL MODULE: ./src/target/environment.ts
var environment = __webpack_require__(8956);
// EXTERNAL MODULE: ./src/target/exchange.ts
var exchange = __webpack_require__(2088);
// EXTERNAL MODULE: ./src/target/inputs.ts
var inputs = __webpack_require__(4456);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/checks/bad-setting.ts
var bad_setting = __webpack_require__(4755);
// EXTERNAL MODULE: ./src/checks/check-schema.ts + 1 modules
var check_schema = __webpack_require__(4509);
// EXTERNAL MODULE: ./src/checks/duration.ts
var duration = __webpack_require__(5213);
;// CONCATENATED MODULE: ./src/checks/module-runner.ts
/**
 * A program for `node -e` that makes a module's function speak the protocol of a check command. In a process of its
 * own, the user's code can be stopped, and cannot read the keys in ours. Its arguments are the file and the export.
 */
const MODULE_RUNNER = `
const [file, name] = process.argv.splice(1);
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

async function main() {
  const module = await import(require('node:url').pathToFileURL(file));
  const check = [module[name], module.default?.[name]].find((value) => typeof value === 'function');
  if (!check) throw new Error(name === 'default' ? 'It has no default export that is a function.' : 'It exports no function named ' + name + '.');
  for await (const line of require('node:readline').createInterface({ input: process.stdin })) {
    const testCase = JSON.parse(line);
    const reply = { id: testCase.id };
    try {
      const result = await check(testCase.output, testCase);
      const { pass, reason } = typeof result === 'boolean' ? { pass: result } : Object(result);
      if (typeof pass === 'boolean') Object.assign(reply, { pass, reason: reason == null ? undefined : String(reason) });
      else reply.error = 'it returned ' + (result === null ? 'null' : typeof result) + ', not true, false or { pass, reason }';
    } catch (error) {
      reply.error = 'it threw ' + String(error);
    }
    await new Promise((resolve) => write(JSON.stringify(reply) + '\\n', resolve));
  }
}

main().then(() => process.exit(0), (error) => {
  console.error(String(error));
  process.exit(1);
});
`;

;// CONCATENATED MODULE: ./src/checks/custom.ts















const DEFAULT_TIMEOUT_SECONDS = 30;
const RELATIVE_IMPORT = /\b(?:from|import|require)\s{0,4}\(?\s{0,4}['"](\.\.?\/[^'"\n]+)['"]/g;
const replySchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ error: schemas/* string */.YjP().min(1) }),
    schemas/* object */.Ikc({ pass: schemas/* boolean */.zMY(), reason: schemas/* string */.YjP().nullish() }),
]);
function moduleFile(source, folders, written) {
    const found = folders
        .map((folder) => external_node_path_.posix.join(folder, written))
        .find((path) => source.read((0,paths/* resolveInside */.LI)('.', path)));
    if (found)
        return found;
    const message = `the check's file "${(0,paths/* resolveInside */.LI)(folders[0] ?? '.', written)}" does not exist`;
    throw new bad_setting/* BadSetting */.S('missing-file', message, 'Write its path relative to the file that holds the check.', ['file']);
}
/** The content of some files and of all that they import by a relative path. */
function withImports(source, files) {
    const queue = new Set(files);
    const texts = [];
    for (const path of queue) {
        const bytes = source.read(path);
        const text = bytes ? (0,decode/* decode */.D)(bytes) : '';
        texts.push(text);
        for (const [, written = ''] of text.matchAll(RELATIVE_IMPORT)) {
            const stem = external_node_path_.posix.join(external_node_path_.posix.dirname(path), written);
            for (const imported of source.glob([stem, `${stem}.{js,json}`, `${stem}/index.js`]))
                queue.add(imported);
        }
    }
    return texts;
}
/** The user's own check. The questions asked of it in one turn of the event loop go to one process. */
class CustomProgram {
    check;
    suite;
    options;
    name;
    file;
    inputs;
    batch;
    constructor(check, folder, suite, options) {
        this.check = check;
        this.suite = suite;
        this.options = options;
        this.name = `The check "${check.type === 'command' ? check.command : check.file}"`;
        this.inputs = (0,inputs/* inputGlobs */.AQ)(suite.source, folder, (0,check_schema/* listOf */.c3)(check.inputs));
        if (check.type === 'javascript')
            this.file = moduleFile(suite.source, [folder, suite.folder], check.file);
    }
    get fingerprint() {
        const { source, folder } = this.suite;
        const files = this.check.type === 'command' ? (0,inputs/* filesNamedIn */.yJ)(source, folder, this.check.command) : (0,check_schema/* listOf */.c3)(this.file);
        const modules = files.filter((file) => file === this.file || /\.[cm]?js$/.test(file));
        const others = files.filter((file) => !modules.includes(file)).map(paths/* literalGlob */.Iq);
        const hashes = [others, this.inputs].map((globs) => globs.length > 0 && (0,inputs/* inputsFingerprint */.aM)(source, globs));
        return (0,hash/* digest */.b)(withImports(source, modules), hashes);
    }
    async ask(check, subject) {
        if (this.options.untrusted)
            return { failure: 'fault', message: this.options.untrusted };
        const { at, checks, rubric, criteria, labels, vars = {}, ...fields } = subject.testCase;
        const config = 'config' in check ? check.config : undefined;
        const request = { ...vars, ...fields, vars, output: subject.output ?? '', config };
        this.batch ??= { requests: [], replies: new Promise(setImmediate).then(() => this.runBatch()) };
        const index = this.batch.requests.push(request) - 1;
        const reply = (await this.batch.replies)[index];
        if ('failure' in reply)
            return { ...reply, message: subject.mask(reply.message) };
        if ('error' in reply) {
            const error = (0,src_text/* clip */.$Q)(subject.mask(reply.error), 500);
            return { failure: 'fault', message: `${this.name} gave no result: ${error}\nFix the check.` };
        }
        const said = reply.reason || `${this.name.replace('T', 't')} ${reply.pass ? 'holds' : 'does not hold'}`;
        const reason = (0,src_text/* clip */.$Q)(subject.mask(said), 500) + (check.not && reply.pass ? ', which it must not' : '');
        return { pass: reply.pass !== Boolean(check.not), reason };
    }
    async runBatch() {
        const requests = this.batch?.requests ?? [];
        this.batch = undefined;
        const { check, suite } = this;
        try {
            const root = (0,checkouts/* checkoutForChecks */.f)(suite.source);
            const program = {
                name: this.name,
                command: check.type === 'command'
                    ? check.command
                    : [process.execPath, '-e', MODULE_RUNNER, (0,external_node_path_.join)(root, this.file ?? ''), check.export ?? 'default'],
                cwd: (0,external_node_path_.join)(root, suite.folder),
                env: (0,environment/* programEnvironment */.yE)(this.options.env),
                secrets: this.options.env,
                timeoutMs: (0,duration/* millisecondsOf */.W)(check.timeout ?? DEFAULT_TIMEOUT_SECONDS),
            };
            return await (0,exchange/* exchange */.cv)(program, requests, {
                schema: replySchema,
                example: '{"id": …, "pass": true, "reason": …}',
            });
        }
        catch (error) {
            return requests.map(() => ({ failure: 'fault', message: `${this.name} could not start: ${(0,errors/* messageOf */.bD)(error)}` }));
        }
    }
}


/***/ }),

/***/ 6448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ copyOfWorkingTree),
/* harmony export */   f: () => (/* binding */ checkoutForChecks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var signal_exit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _source_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5521);
/* harmony import */ var _source_worktree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5508);






function oncePerSource(make) {
    const folders = new WeakMap();
    return (source) => {
        const folder = folders.get(source) ?? make(source);
        folders.set(source, folder);
        return folder;
    };
}
function temporaryFolder() {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'rubric-gate-head-')));
    (0,signal_exit__WEBPACK_IMPORTED_MODULE_3__/* .onExit */ .cf)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 }), { alwaysLast: true });
    return folder;
}
/** The working tree's files, uncommitted ones included, where `setup` can install and build without harm. */
const copyOfWorkingTree = oncePerSource((source) => {
    const commit = source.commit();
    // A worktree, as base has, so that a setup which asks git for a version or a submodule works on both sides.
    const folder = commit ? new _source_worktree_js__WEBPACK_IMPORTED_MODULE_5__/* .Worktree */ .u(source.root, commit).folder : temporaryFolder();
    const changed = commit
        ? [
            ...(0,_source_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitRecords */ .Xq)(source.root, ['diff-index', '-z', '--name-only', commit]),
            ...(0,_source_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitRecords */ .Xq)(source.root, ['ls-files', '-zo', '--exclude-standard']),
        ]
        : source.glob(['**']);
    for (const path of changed)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path), { recursive: true, force: true });
    for (const path of changed) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(source.root, path);
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false }))
            continue;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(file, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path), { recursive: true, verbatimSymlinks: true });
    }
    return folder;
});
/**
 * Where a revision's custom checks run. They have no `setup`, so they borrow what is installed in the working tree.
 * That is why they cannot share the worktree in which base's target runs.
 */
const checkoutForChecks = oncePerSource((source) => {
    const commit = source.temporary && source.commit();
    if (!commit)
        return source.root;
    const { folder } = new _source_worktree_js__WEBPACK_IMPORTED_MODULE_5__/* .Worktree */ .u(source.root, commit);
    for (const ignored of (0,_source_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitRecords */ .Xq)(source.root, ['ls-files', '-zoi', '--exclude-standard', '--directory'])) {
        const path = ignored.replace(/\/$/, '');
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path)))
            continue;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(source.root, path), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path), 'junction');
    }
    return folder;
});


/***/ }),

/***/ 8956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c8: () => (/* binding */ secretMasker),
/* harmony export */   qP: () => (/* binding */ relocated),
/* harmony export */   yE: () => (/* binding */ programEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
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

/***/ 2088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SF: () => (/* binding */ LONGEST_REPLY),
/* harmony export */   WH: () => (/* binding */ DEFAULT_CONCURRENCY),
/* harmony export */   cv: () => (/* binding */ exchange)
/* harmony export */ });
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9052);
/* harmony import */ var _checks_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5727);
/* harmony import */ var _suite_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6848);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8992);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8956);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5520);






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

/***/ 4456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ inputGlobs),
/* harmony export */   aM: () => (/* binding */ inputsFingerprint),
/* harmony export */   yJ: () => (/* binding */ filesNamedIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checks_bad_setting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4755);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5261);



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

/***/ 5520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ start)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var signal_exit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8956);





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


/***/ })

};
