export const id = 586;
export const ids = [586];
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

/***/ 66448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ copyOfWorkingTree),
/* harmony export */   f: () => (/* binding */ checkoutForChecks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var signal_exit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _source_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55521);
/* harmony import */ var _source_worktree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35508);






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

/***/ 20586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  commandTarget: () => (/* binding */ commandTarget)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(19052);
// EXTERNAL MODULE: ./src/checks/check-schema.ts + 1 modules
var check_schema = __webpack_require__(64509);
// EXTERNAL MODULE: ./src/checks/duration.ts
var duration = __webpack_require__(25213);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/hash.ts
var hash = __webpack_require__(56495);
// EXTERNAL MODULE: ./src/source/paths.ts
var paths = __webpack_require__(75261);
// EXTERNAL MODULE: ./src/target/answer.ts
var answer = __webpack_require__(99247);
// EXTERNAL MODULE: ./src/target/checkouts.ts
var checkouts = __webpack_require__(66448);
// EXTERNAL MODULE: ./src/target/environment.ts
var environment = __webpack_require__(18956);
// EXTERNAL MODULE: ./src/target/exchange.ts
var exchange = __webpack_require__(72088);
// EXTERNAL MODULE: ./src/target/inputs.ts
var target_inputs = __webpack_require__(44456);
// EXTERNAL MODULE: ./src/target/process.ts
var target_process = __webpack_require__(65520);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/target/python.ts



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
/**
 * After `pip install -e .`, Python imports the package from the user's checkout wherever it runs, and base would be
 * head in disguise. Putting the same folders of the other checkout on PYTHONPATH overrides that.
 */
function withOwnPythonPackages(env, from, to) {
    const python = process.platform === 'win32' ? 'python' : 'python3';
    const listed = (0,external_node_child_process_.spawnSync)(python, ['-c', LIST_FOLDERS], { cwd: (0,external_node_os_.tmpdir)(), env, encoding: 'utf8', timeout: 30_000 });
    const folders = (listed.stdout?.split(/\r?\n/) ?? [])
        .filter(external_node_path_.isAbsolute)
        .map((folder) => (0,external_node_path_.relative)(from, folder))
        .filter((path) => !path.startsWith('..') && !(0,external_node_path_.isAbsolute)(path))
        .map((path) => (0,external_node_path_.join)(to, path));
    if (folders.length === 0)
        return env;
    return { ...env, PYTHONPATH: [env.PYTHONPATH, ...new Set(folders)].filter(Boolean).join(external_node_path_.delimiter) };
}

// EXTERNAL MODULE: ./src/target/stored.ts
var stored = __webpack_require__(18250);
// EXTERNAL MODULE: ./src/target/target-schema.ts
var target_schema = __webpack_require__(12754);
;// CONCATENATED MODULE: ./src/target/command.ts
















const DEFAULT_SETUP_SECONDS = 900;
const NOT_INSTALLED = /Cannot find (module|package)|No module named|not found|No such file|cannot load such file/i;
const sites = new Map();
function siteAt(root, { source }, env) {
    let site = sites.get(root);
    if (!site) {
        const moved = (0,environment/* relocated */.qP)((0,environment/* programEnvironment */.yE)(env), source.root, root);
        const hasPython = source.glob(['**/{pyproject.toml,setup.py,setup.cfg}']).length > 0;
        const own = hasPython ? withOwnPythonPackages(moved, source.root, root) : moved;
        site = { env: own, queue: new dist/* default */.Ay({ concurrency: 1 }), setups: new Map() };
        sites.set(root, site);
    }
    return site;
}
async function runSetup(program) {
    const { trouble, timedOut, log } = await (0,target_process/* start */.n)(program).ended;
    if (!trouble)
        return;
    const cause = timedOut ? `took over ${program.timeoutMs / 1000} s. Raise "setup_timeout".` : `${trouble}.`;
    throw new errors/* RunError */.e4(`${program.name} ${cause}${log && `\nThe end of its log:\n${log}`}`);
}
/** Makes the place where the command runs: the user's checkout for a head with no `setup`, else a temporary one. */
async function install(suite, settings, { env, side }) {
    const { source } = suite;
    const { command = '', setup } = settings;
    const root = setup && !source.temporary ? (0,checkouts/* copyOfWorkingTree */.c)(source) : await source.checkout();
    const site = root === source.root ? undefined : siteAt(root, suite, env);
    const place = { cwd: (0,external_node_path_.join)(root, suite.folder), env: site?.env ?? (0,environment/* programEnvironment */.yE)(env), secrets: env };
    const who = side === 'base' ? "Base's" : 'The';
    if (site && setup) {
        const timeoutMs = (0,duration/* millisecondsOf */.W)(settings.setup_timeout ?? DEFAULT_SETUP_SECONDS);
        const program = { ...place, name: `${who} setup "${setup}"`, command: setup, timeoutMs };
        const key = JSON.stringify([suite.folder, setup]);
        if (!site.setups.has(key))
            site.setups.set(key, site.queue.add(() => runSetup(program)));
        await site.setups.get(key);
        await site.queue.onIdle();
    }
    const timeoutMs = (0,duration/* millisecondsOf */.W)(settings.timeout ?? target_schema/* DEFAULT_TIMEOUT_SECONDS */.K);
    return { ...place, name: `${who} target "${command}"`, command, timeoutMs };
}
function commandTarget(suite, settings, options) {
    const { source, folder } = suite;
    const { command, setup } = settings;
    const inputs = (0,target_inputs/* inputGlobs */.AQ)(source, folder, (0,check_schema/* listOf */.c3)(settings.inputs));
    const queue = new dist/* default */.Ay({ concurrency: settings.concurrency ?? options.concurrency ?? exchange/* DEFAULT_CONCURRENCY */.WH });
    const protocol = {
        schema: answer/* replySchema */.Cc,
        example: '{"id": …, "output": …}',
        adviceFor: (log) => source.temporary && !setup && NOT_INSTALLED.test(log)
            ? 'Base runs in a clean checkout: if it needs dependencies or a build, give the target a "setup" command.'
            : undefined,
    };
    let installed;
    let fingerprint;
    async function answerAll(cases) {
        const failAll = (message) => cases.map(() => ({ failure: 'fault', message }));
        if (options.untrusted)
            return failAll(options.untrusted);
        try {
            installed ??= install(suite, settings, options);
            const program = await installed;
            const mask = (0,environment/* secretMasker */.c8)(options.env, 'message');
            return (await (0,exchange/* exchange */.cv)(program, cases, protocol, queue)).map((reply, index) => 'failure' in reply ? reply : (0,answer/* answerOf */.ut)(reply, cases[index], program.name, mask));
        }
        catch (error) {
            return failAll((0,errors/* messageOf */.bD)(error));
        }
    }
    function produce(cases) {
        const answers = answerAll(cases);
        return cases.map(async (_, index) => (await answers)[index]);
    }
    return {
        get fingerprint() {
            if (fingerprint)
                return fingerprint;
            // The script that the command runs is an input whether or not `inputs` lists it.
            const named = inputs.length > 0 ? (0,target_inputs/* filesNamedIn */.yJ)(source, folder, `${command} ${setup ?? ''}`) : [];
            const scripts = named.length > 0 && (0,target_inputs/* inputsFingerprint */.aM)(source, named.map(paths/* literalGlob */.Iq));
            fingerprint = (0,hash/* digest */.b)('command', folder, command, setup, (0,target_inputs/* inputsFingerprint */.aM)(source, inputs), scripts);
            return fingerprint;
        },
        generate(requests) {
            return (0,stored/* storedOrMade */.q)(requests, this.fingerprint, produce, options);
        },
    };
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


/***/ })

};
