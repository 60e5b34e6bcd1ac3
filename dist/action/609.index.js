export const id = 609;
export const ids = [609];
export const modules = {

/***/ 33403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JK: () => (/* binding */ editsIn),
  hl: () => (/* binding */ linesIn),
  qd: () => (/* binding */ withUndone)
});

// UNUSED EXPORTS: undoIn

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
// EXTERNAL MODULE: ./src/core/batch.ts
var batch = __webpack_require__(43347);
// EXTERNAL MODULE: ./src/repo/git.ts
var git = __webpack_require__(38800);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/repo/source.ts
var source = __webpack_require__(19223);
;// CONCATENATED MODULE: ./src/blame/edited-source.ts






/** As git names it, so that a file which is put back matches base's, and finds base's stored outputs. */
function blobId(bytes) {
    return (0,external_node_crypto_.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
/** Another source with some files replaced. They are written only to a temporary checkout, and none may be behind a link. */
class EditedSource extends source/* Source */.kL {
    original;
    replaced;
    temporary = true;
    root;
    tree;
    constructor(original, replaced) {
        super();
        this.original = original;
        this.replaced = replaced;
        this.root = original.root;
        this.tree = new Map(original.currentEntries([...original.entries().keys()]));
        for (const [path, file] of replaced) {
            if (file)
                this.tree.set(path, { mode: file.mode, id: blobId(file.bytes) });
            else
                this.tree.delete(path);
        }
    }
    read(written, limit) {
        const path = this.followLinks((0,paths/* resolveInside */.LI)('.', written));
        return this.replaced.has(path) ? this.replaced.get(path)?.bytes : this.original.read(path, limit);
    }
    commit() {
        return this.original.commit();
    }
    entries() {
        return this.tree;
    }
    currentEntries() {
        return this.tree;
    }
    linkText(path) {
        return this.original.linkText(path);
    }
    makeCheckout() {
        return this.original.checkout((0,external_node_crypto_.randomUUID)(), ({ folder }) => {
            for (const path of this.replaced.keys())
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, path), { recursive: true, force: true });
            for (const [path, file] of this.replaced) {
                if (!file)
                    continue;
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, path), file.bytes, { mode: file.mode === git/* EXECUTABLE */.tU ? 0o755 : 0o644 });
            }
        });
    }
}

;// CONCATENATED MODULE: ./src/blame/edits.ts
// A change as a list of edits, and the repository's files with some of them undone.





/** A file with more changed lines than this is one edit, since a diff takes time by their square. */
const MOST_CHANGED_LINES = 2000;
function linesOf(bytes) {
    return bytes && (0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0) ? (bytes.toString().match(/[^\n]*\n|[^\n]+/g) ?? []) : [];
}
/** None for a link or a submodule, which cannot be undone. */
function editsIn(file, base, head) {
    if (base.shortcutOn(file) || head.shortcutOn(file))
        return [];
    const [was, is] = [base.entries().get(file), head.currentEntries([file]).get(file)];
    if (was?.id === is?.id && was?.mode === is?.mode)
        return [];
    const [before, after] = [linesOf(was && base.read(file)), linesOf(is && head.read(file))];
    if (!was || !is)
        return [{ file, start: 0, removed: before, added: after, whole: was ? 'deleted' : 'added' }];
    const byLine = before.length > 0 && after.length > 0 && was.mode === is.mode;
    const changes = byLine && (0,array/* diffArrays */.E)(before, after, { maxEditLength: MOST_CHANGED_LINES });
    if (!changes)
        return [{ file, start: 0, removed: [], added: [], whole: 'replaced' }];
    const edits = new Map();
    let [start, line] = [0, 0];
    for (const { added, removed, value } of changes) {
        if (!removed)
            line += value.length;
        if (added || removed)
            edits.set(start, {
                file,
                start,
                removed: [],
                added: [],
                ...edits.get(start),
                [added ? 'added' : 'removed']: value,
            });
        else
            start = line;
    }
    return [...edits.values()];
}
/** An edit a line at a time: its first removed line with its first added line, and so on. */
function linesIn({ file, start, removed, added, whole }) {
    return Array.from({ length: whole ? 0 : Math.max(removed.length, added.length) }, (_, index) => ({
        file,
        start: start + Math.min(index, added.length),
        removed: removed.slice(index, index + 1),
        added: added.slice(index, index + 1),
    }));
}
/** `edits` are of this one text. Those that start on one line must be in their order. */
function undoIn(bytes, edits) {
    let lines = linesOf(bytes);
    for (const { start, added, removed } of edits.toSorted((a, b) => a.start - b.start).reverse())
        lines = [...lines.slice(0, start), ...removed, ...lines.slice(start + added.length)];
    // A line that ended one side's file may now have another after it.
    return Buffer.from(lines.map((line, index) => (index < lines.length - 1 ? line.replace(/\n?$/, '\n') : line)).join(''));
}
function withUndone(edits, base, head) {
    const files = [...(0,batch/* groupBy */.$z)(edits, ({ file }) => file)].map(([file, own]) => {
        const bytes = own[0]?.whole ? base.read(file) : undoIn(head.read(file), own);
        return [file, bytes && { bytes, mode: base.entries().get(file)?.mode ?? git/* FILE */.PW }];
    });
    return new EditedSource(head, new Map(files));
}


/***/ }),

/***/ 20609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Variants: () => (/* binding */ Variants),
/* harmony export */   keptApart: () => (/* binding */ keptApart)
/* harmony export */ });
/* harmony import */ var _checks_check_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15513);
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90299);
/* harmony import */ var _load_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59840);
/* harmony import */ var _targets_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96257);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33403);
// Runs a suite's real target with edits undone. The cases and the scoring stay those of the check.





/** Each has a checkout and processes. A proof needs two at once. */
const MOST_OPEN = 3;
/**
 * Reads all that the check stored, and writes where no check reads. The search keeps the variant that did best, on the
 * cases that suit it, so its outputs are no fair sample of any commit.
 */
function keptApart(store) {
    const own = (key) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)('blame', key);
    return {
        ...store,
        get: (key, shape, isDiscarded) => store.get(own(key), shape, isDiscarded) ?? store.get(key, shape, isDiscarded),
        put: (key, value) => store.put(own(key), value),
    };
}
class Variants {
    suites;
    options;
    open = new Map();
    base;
    head;
    constructor(suites, options) {
        this.suites = suites;
        this.options = options;
        this.base = suites.base.suite.source;
        this.head = suites.head.suite.source;
    }
    /** The edits to the target's files, and to its settings in the suite. */
    async edits() {
        const { base, head, suites } = this;
        const { file, target: settings } = suites.head.suite;
        const reaches = (path) => Object.values(suites).some(({ target }) => target?.watches(path) || target?.unlistedInputs?.().has(path));
        const files = head.changesSince(base).filter((path) => path !== file && reaches(path));
        const edits = files.sort().flatMap((path) => (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .editsIn */ .JK)(path, base, head));
        if ((0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(settings) === (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(suites.base.suite.target))
            return edits;
        for (const edit of (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .editsIn */ .JK)(file, base, head).filter(({ whole }) => !whole)) {
            const { suite } = await (0,_load_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSuite */ .b)((0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .withUndone */ .qd)([edit], base, head), file, _checks_check_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SCHEMAS */ .H6);
            if ((0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(suite?.target) !== (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(settings))
                edits.push(edit);
        }
        return edits;
    }
    /** Undefined where the suite's target is not valid with these edits undone. */
    target(undone) {
        const key = (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(undone);
        const variant = this.open.get(key) ?? this.start(undone);
        this.open.delete(key);
        this.open.set(key, variant);
        return variant.target;
    }
    /** Closes all but the variants that were used last. */
    async close(kept = 0) {
        const closing = [...this.open].slice(0, Math.max(0, this.open.size - kept));
        for (const [key] of closing)
            this.open.delete(key);
        await Promise.all(closing.map(([, variant]) => variant.close()));
    }
    start(undone) {
        const source = (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .withUndone */ .qd)(undone, this.base, this.head);
        // With a runtime of its own, a variant shares no `setup`, home or temporary folder with another.
        const runtime = Object.assign(new _targets_target_js__WEBPACK_IMPORTED_MODULE_3__/* .TargetRuntime */ .It(), { base: this.base });
        const prepare = async () => {
            await this.close(MOST_OPEN - 1);
            const { suite } = await (0,_load_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSuite */ .b)(source, this.suites.head.suite.file, _checks_check_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SCHEMAS */ .H6);
            return suite && (await (0,_targets_target_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareTarget */ .zb)(suite, { ...this.options, side: 'head', runtime })).target;
        };
        return { target: prepare(), close: () => runtime.close().then(() => source.dispose()) };
    }
}


/***/ })

};
