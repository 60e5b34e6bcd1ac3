export const id = 865;
export const ids = [865];
export const modules = {

/***/ 42865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   storeCacheFor: () => (/* binding */ storeCacheFor),
/* harmony export */   storeFolder: () => (/* binding */ storeFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33838);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83916);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56495);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53385);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52911);








const PREFIX = 'rubric-gate-v1';
const DOWNLOAD = { segmentTimeoutInMs: 120_000 };
const STORE = 'rubric-gate/store';
function storeFolder(job) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(job.temp, STORE);
}
/** Undefined where there is no cache service, whose library is then never loaded. */
function storeCacheFor({ env, inputs, job, event }) {
    const served = (env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL) && env.ACTIONS_CACHE_MODE !== 'none';
    return inputs.cache && served ? new StoreCache(job, (0,_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .warmsStore */ .j)(event) ? 'branch' : 'change', env) : undefined;
}
/**
 * Carries the store from run to run. Entries are immutable and a restore gives only the newest match, so each step
 * has a line of keys to itself, in which every entry holds all that the one before it did.
 */
class StoreCache {
    job;
    kind;
    folder;
    /** What the folder held once restored. Until then there is nothing to save. */
    restored;
    constructor(job, 
    /** `branch` entries are written where every pull request can read them. */
    kind, env) {
        this.job = job;
        this.kind = kind;
        this.folder = storeFolder(job);
        this.restored = env.STATE_unsaved || undefined;
    }
    async restore() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(this.folder, { recursive: true });
        try {
            await this.withLibrary(async ({ restoreCache }) => {
                const [thisRun = '', ...earlier] = this.prefixes(this.kind);
                const own = await restoreCache([STORE], thisRun, earlier, DOWNLOAD);
                // Base may have moved since the last push. A re-run takes nothing new, so as to find what its first try did.
                if (this.kind === 'branch' || own?.startsWith(thisRun))
                    return;
                const [, closest = '', ...others] = this.prefixes('branch');
                await restoreCache([STORE], closest, others, DOWNLOAD);
            });
        }
        catch (error) {
            (0,_log_js__WEBPACK_IMPORTED_MODULE_5__/* .warn */ .R8)(`Stored judgements were not restored, so they will be paid for again: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
        }
        this.restored = this.contents();
        _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .saveState */ .LZ('unsaved', this.restored);
    }
    async save() {
        if (this.restored === undefined)
            return;
        try {
            if (this.contents() !== this.restored) {
                const key = `${this.prefixes(this.kind)[0]}${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
                await this.withLibrary(({ saveCache }) => saveCache([STORE], key));
            }
            _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .saveState */ .LZ('unsaved', '');
        }
        catch (error) {
            (0,_log_js__WEBPACK_IMPORTED_MODULE_5__/* .warn */ .R8)(`This run's judgements were not saved, so the next run will pay for them: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
        }
    }
    /**
     * An entry matches only the path that it was saved from, and the temporary folder differs between self-hosted
     * runners. So the path is relative, and the library is told that this folder is the workspace.
     */
    async withLibrary(work) {
        const library = await Promise.all(/* import() */[__webpack_require__.e(110), __webpack_require__.e(91)]).then(__webpack_require__.bind(__webpack_require__, 18091));
        const [cwd, workspace] = [process.cwd(), process.env.GITHUB_WORKSPACE];
        process.chdir(this.job.temp);
        process.env.GITHUB_WORKSPACE = this.job.temp;
        try {
            await work(library);
        }
        finally {
            process.chdir(cwd);
            process.env.GITHUB_WORKSPACE = workspace ?? cwd;
        }
    }
    /** From the closest to the loosest: this run, this step, any step with the same cases, any step at all. */
    prefixes(kind) {
        const parts = [PREFIX, kind, this.job.workKey, this.job.key, this.job.order[0]];
        return [5, 4, 3, 2].map((length) => `${parts.slice(0, length).join('-')}-`);
    }
    contents() {
        const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(this.folder, { recursive: true, encoding: 'utf8' }).sort();
        return (0,_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(names.map((name) => [name, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, name), { throwIfNoEntry: false })?.size]));
    }
}


/***/ }),

/***/ 53385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   fz: () => (/* binding */ annotate),
/* harmony export */   mS: () => (/* binding */ progressLog)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39577);


const PROGRESS_EVERY_MS = 10_000;
function harmless(text) {
    return (0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .defuseCommands */ .pq)((0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text));
}
/** The step's log, for text that cases and models had a hand in. */
const log = { write: (text) => process.stdout.write(harmless(text)) };
function annotate({ level, title, message, at }) {
    const place = at && { file: harmless(at.file), startLine: at.line, startColumn: at.column };
    (level === 'error' ? _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)(harmless(message), { title: harmless(title), ...place });
}
function warn(message) {
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)(harmless(message));
}
/** A log cannot redraw a line, so a long run gets a new one now and then. */
function progressLog() {
    let last = Date.now();
    return (done, total) => {
        if (Date.now() - last < PROGRESS_EVERY_MS)
            return;
        last = Date.now();
        log.write(`${done} of ${total} model calls done\n`);
    };
}


/***/ }),

/***/ 39577:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   pq: () => (/* binding */ defuseCommands)
/* harmony export */ });
// Controls but tab and newline, direction overrides, lone surrogates, and the two code points that XML forbids.
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff\p{Cs}]/gu;
const CONTROL_PICTURES = 0x2400;
/** Text that cannot move a terminal's cursor, reorder a line or break an encoder. An escape shows as ␛. */
function printable(text) {
    return text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(UNPRINTABLE, (character) => {
        const code = character.charCodeAt(0);
        return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\ufffd';
    });
}
function oneLine(text) {
    return printable(text).replace(/[ \t\n]+/g, ' ');
}
/**
 * A CI runner obeys `::` at the start of a log line (colour aside), and `##[` anywhere in one. The space that breaks them is a
 * real one, since a culture-aware search skips zero-width characters.
 */
function defuseCommands(text) {
    return text.replace(/^((?:[^\S\n]|\p{Cc}\[\d+m)*):(?=:)/gmu, '$1: ').replace(/##(?=(vso)?\[)/g, '## ');
}


/***/ })

};
