export const id = 884;
export const ids = [884];
export const modules = {

/***/ 68884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   StoreCache: () => (/* binding */ StoreCache),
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
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90299);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58592);






const PREFIX = 'rubric-gate-v1';
const DOWNLOAD = { segmentTimeoutInMs: 120_000 };
const STORE = 'rubric-gate/store';
function storeFolder(job) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(job.temp, STORE);
}
/** Undefined where there is no cache service, whose library is then never loaded. */
function storeCacheFor({ env, inputs, job, event }) {
    const served = (env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL) && env.ACTIONS_CACHE_MODE !== 'none';
    return inputs.cache && served ? new StoreCache(job, event.warmsStore ? 'branch' : 'change', env) : undefined;
}
/**
 * Carries the store from run to run. Entries are immutable and a restore gives only the newest match, so each step
 * has its own key prefix, and every new entry holds all that the previous one did.
 */
class StoreCache {
    job;
    kind;
    folder;
    /** What the folder held once restored. Until then there is nothing to save. */
    restored;
    restoring;
    seen = new Set([undefined]);
    constructor(job, 
    /** `branch` entries are written where every pull request can read them. */
    kind, env) {
        this.job = job;
        this.kind = kind;
        this.folder = storeFolder(job);
        this.restored = env.STATE_unsaved || undefined;
    }
    /** Restores once, however often it is asked. */
    restore() {
        this.restoring ??= this.download();
        return this.restoring;
    }
    async download() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(this.folder, { recursive: true });
        await (0,_log_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)('Stored judgements were not restored, so they will be paid for again', () => this.withLibrary(async (library) => {
            const { restoreCache } = library;
            const [thisRun = '', ...earlier] = this.prefixes(this.kind);
            const own = await restoreCache([STORE], thisRun, earlier, DOWNLOAD);
            this.seen.add(own);
            // A re-run restores only its own entry, so that it sees the same results as its first attempt.
            if (own?.startsWith(thisRun))
                return;
            if (this.kind === 'change') {
                // Base may have moved since the last push.
                const [, closest = '', ...others] = this.prefixes('branch');
                this.seen.add(await restoreCache([STORE], closest, others, DOWNLOAD));
            }
            // The monitor's own workflow may have renewed base since, as it does when a drift is accepted.
            await this.catchUp(library);
        }));
        this.restored = this.contents();
        _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .saveState */ .LZ('unsaved', this.restored);
    }
    async save() {
        if (this.restored === undefined)
            return;
        await (0,_log_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)("This run's judgements were not saved, so the next run will pay for them", async () => {
            if (this.contents() !== this.restored) {
                const key = `${this.prefixes(this.kind)[0]}${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
                await this.withLibrary(async (library) => {
                    if (this.kind === 'branch')
                        await this.catchUp(library);
                    await library.saveCache([STORE], key);
                });
            }
            _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .saveState */ .LZ('unsaved', '');
        });
    }
    /** Takes in the newest entry for the same cases, whose records would be lost if the next entry lacked them. */
    async catchUp({ restoreCache }) {
        const [, , sameCases = ''] = this.prefixes('branch');
        const newest = await restoreCache([STORE], sameCases, [sameCases], { lookupOnly: true });
        if (!this.seen.has(newest))
            this.seen.add(await restoreCache([STORE], newest, [], DOWNLOAD));
    }
    /**
     * An entry matches only the path that it was saved from, and the temporary folder differs between self-hosted
     * runners. So the path is relative, and the library is told that this folder is the workspace.
     */
    async withLibrary(work) {
        const library = await Promise.all(/* import() */[__webpack_require__.e(596), __webpack_require__.e(91)]).then(__webpack_require__.bind(__webpack_require__, 18091));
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
        return (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(names.map((name) => [name, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, name), { throwIfNoEntry: false })?.size]));
    }
}


/***/ }),

/***/ 58592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   fz: () => (/* binding */ annotate)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39577);



/** The step's log, for text that cases and models had a hand in. */
const log = { write: (text) => process.stdout.write((0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .Is)(text)) };
function annotate({ level, title, message, at }) {
    const place = at && { file: (0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .Is)(at.file), startLine: at.line, startColumn: at.column };
    (level === 'error' ? _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)((0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .Is)(message), { title: (0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .Is)(title), ...place });
}
function warn(message) {
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)((0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_2__/* .harmless */ .Is)(message));
}
/** For work that has no bearing on the verdict, whose failure is only a warning. */
async function attempt(failure, work) {
    try {
        await work();
    }
    catch (error) {
        warn(`${failure}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 39577:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ harmless),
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
 * A CI runner obeys `::` at the start of a log line (colour aside), and `##[` anywhere in one. The space that breaks
 * them is a real one, since the runner's search skips zero-width characters.
 */
function defuseCommands(text) {
    return text.replace(/^((?:[^\S\n]|\p{Cc}\[\d+m)*):(?=:)/gmu, '$1: ').replace(/##(?=(vso)?\[)/g, '## ');
}
/** Text that neither a terminal nor a CI runner will obey. */
function harmless(text) {
    return defuseCommands(printable(text));
}


/***/ })

};
