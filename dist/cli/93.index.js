export const id = 93;
export const ids = [93];
export const modules = {

/***/ 4093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openFile: () => (/* binding */ openFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/checks/inspector.ts + 13 modules
var checks_inspector = __webpack_require__(8768);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/suite/syntax/document.ts + 1 modules
var syntax_document = __webpack_require__(8554);
// EXTERNAL MODULE: ./src/lint/rubric.ts
var lint_rubric = __webpack_require__(7612);
// EXTERNAL MODULE: ./src/lint/scope.ts
var scope = __webpack_require__(5425);
;// CONCATENATED MODULE: ./src/lint/rubric-text.ts



/** Validates a rubric file's YAML or JSON. `rubric` holds what could be parsed, even when there are errors. */
function validateRubricText(text, file) {
    const problems = new scope/* ProblemList */.Ku();
    const document = (0,syntax_document/* parseDocument */.T)(text.replace(/\r\n?/g, '\n'), file, problems);
    const rubric = document && (0,lint_rubric/* readRubric */.q)(document.value, new scope/* Scope */.HG(problems, document.locate));
    return { rubric, problems: problems.sorted() };
}

// EXTERNAL MODULE: ./src/source/decode.ts + 14 modules
var decode = __webpack_require__(35);
// EXTERNAL MODULE: ./src/source/disk.ts
var disk = __webpack_require__(3284);
// EXTERNAL MODULE: ./src/source/paths.ts
var paths = __webpack_require__(5261);
// EXTERNAL MODULE: ./src/suite/load.ts + 10 modules
var load = __webpack_require__(4330);
// EXTERNAL MODULE: ./src/suite/rubric-schema.ts
var rubric_schema = __webpack_require__(9711);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/suite/values.ts
var values = __webpack_require__(6848);
;// CONCATENATED MODULE: ./src/builder/draft.ts





const LARGEST_FILE = 10_000_000;
const KEY_ORDER = [...Object.keys(rubric_schema/* rubricSchema */.dx.shape), ...Object.keys(rubric_schema/* criterionSchema */.$A.shape)];
const fileName = (stem, format) => `${stem}.${format === 'json' ? 'json' : 'yml'}`;
/** The text as the validator reads it, which keeps an id such as 007 and refuses what is too large to expand. */
function parsedValue(text, format) {
    const problems = new scope/* ProblemList */.Ku();
    const document = (0,syntax_document/* parseDocument */.T)(text, fileName('rubric', format), problems);
    // A key written twice still parses, but an edit would drop one of the two.
    return problems.errors === 0 ? document?.value : undefined;
}
/** Makes a node spell out `value`, with no aliases or merges, so that editing one criterion never edits another. */
function spelledOut(tree, node, value) {
    if ((0,dist/* isScalar */.jn)(node))
        node.value = value;
    else if ((0,dist/* isSeq */.oP)(node))
        node.items = node.items.map((item, index) => spelledOut(tree, item, (0,values/* valueAt */.fK)(value, [index])));
    else if ((0,dist/* isMap */.jh)(node) &&
        node.items.every(({ key }) => (0,dist/* isScalar */.jn)(key) && (0,values/* valueAt */.fK)(value, [String(key.value)]) !== undefined)) {
        for (const pair of node.items)
            pair.value = spelledOut(tree, pair.value, (0,values/* valueAt */.fK)(value, [String(pair.key)]));
    }
    else
        return tree.createNode(value, { aliasDuplicateObjects: false });
    node.anchor = undefined;
    return node;
}
function textOf(tree, format) {
    return format === 'json' ? `${JSON.stringify(tree, null, 2)}\n` : tree.toString({ lineWidth: 0 });
}
function readDraft(written, format) {
    const text = written.replace(/\r\n?/g, '\n');
    const value = text.trim() ? parsedValue(text, format) : {};
    if (!(0,values/* isFields */.Ce)(value))
        return { format, text };
    if ((0,syntax_document/* isJson */.F)(text) || !text.trim())
        return { format, text, tree: new dist/* Document */.yo(value) };
    const tree = (0,dist/* parseDocument */.Tp)(text, { uniqueKeys: false, logLevel: 'error' });
    tree.contents = spelledOut(tree, tree.contents, value);
    return { format, text, tree };
}
/** Reads text of either format. */
function detectDraft(text) {
    return readDraft(text, (0,syntax_document/* isJson */.F)(text) ? 'json' : 'yaml');
}
/** For a suite, its inline rubric or the path of its rubric file. Undefined for anything that is not a suite. */
function rubricOfSuite({ tree, format }) {
    if (!tree || tree.has('criteria') || !(tree.has('rubric') || tree.has('cases')))
        return undefined;
    const rubric = tree.get('rubric');
    if (!(0,dist/* isMap */.jh)(rubric))
        return { path: typeof rubric === 'string' ? rubric : undefined };
    const inner = new dist/* Document */.yo(rubric.clone());
    return { inline: { format, text: textOf(inner, format), tree: inner } };
}
function converted(draft, format) {
    return draft.tree && format !== draft.format ? { ...draft, format, text: textOf(draft.tree, format) } : draft;
}
function edited(draft, change) {
    if (!draft.tree)
        return draft;
    const tree = draft.tree.clone();
    change(tree);
    return { ...draft, tree, text: textOf(tree, draft.format) };
}
/** A new key goes where a reader expects it: `name` above the criteria, not under the last of them. */
function placeFor(map, key) {
    const rank = KEY_ORDER.indexOf(String(key));
    const later = map.items.findIndex((pair) => rank >= 0 && KEY_ORDER.indexOf(String(pair.key)) > rank);
    return later < 0 ? map.items.length : later;
}
/** The comment above a key is often the file's heading, so it outlives the key. */
function passCommentOn(map, key) {
    const index = map.items.findIndex((pair) => String(pair.key) === String(key));
    const [gone, next] = [map.items[index]?.key, map.items[index + 1]?.key];
    if (!isNode(gone) || !isNode(next) || !gone.commentBefore)
        return;
    next.commentBefore = [gone.commentBefore, next.commentBefore].filter(Boolean).join('\n');
}
/** Sets a value, making the collections above it. Undefined removes it, and a collection that it leaves empty. */
function setting(path, value) {
    return (tree) => {
        const [above, key] = [path.slice(0, -1), path.at(-1)];
        const holder = tree.getIn(above, true);
        if (!isMap(holder) && !isSeq(holder)) {
            if (value !== undefined)
                setting(above, key === 0 && above.at(-1) !== 'anchors' ? [value] : new Map([[key, value]]))(tree);
            return;
        }
        const old = holder.get(key, true);
        if (value === undefined) {
            if (isMap(holder))
                passCommentOn(holder, key);
            holder.delete(key);
            if (holder.items.length === 0 && typeof above.at(-1) === 'string')
                tree.deleteIn(above);
            return;
        }
        // A new node, since the old one's quotes or number format may not suit the new value.
        const node = tree.createNode(value);
        if (isNode(old))
            Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
        if (isSeq(node) && key === 'evidence')
            node.flow = true;
        if (isMap(holder) && !holder.has(key))
            holder.items.splice(placeFor(holder, key), 0, new Pair(new Scalar(key), node));
        else
            holder.set(key, node);
    };
}
/** A mapping's keys as YAML typed them, in the file's order, which an object would not keep for numbers. */
function keysAt(tree, path) {
    const map = tree.getIn(path, true);
    return isMap(map) ? map.items.map(({ key }) => (isScalar(key) ? key.value : key)) : [];
}
function renaming(path, index, key) {
    return (tree) => {
        const map = tree.getIn(path, true);
        const pair = isMap(map) ? map.items[index] : undefined;
        if (pair)
            pair.key = Object.assign(new Scalar(key), { commentBefore: isNode(pair.key) ? pair.key.commentBefore : null });
    };
}
function moving(path, from, to) {
    return (tree) => {
        const list = tree.getIn(path, true);
        if (isSeq(list))
            list.items.splice(to, 0, ...list.items.splice(from, 1));
    };
}

;// CONCATENATED MODULE: ./src/builder/start.ts
const EXAMPLE = {
    text: `name: support-replies
pass_threshold: 0.7
criteria:
  - id: accuracy
    weight: 0.7
    scale: likert_1_5
    description: Does the reply answer the customer's question correctly?
    anchors:
      1: States something false, or answers another question.
      3: Is correct, but leaves out a condition that matters.
      5: Is correct and complete for this customer.
  - id: next_step
    weight: 0.3
    scale: pass_fail
    description: Does the reply tell the customer what to do next?
`,
    stem: 'rubric',
    sample: {
        input: 'Can I return shoes that I bought three weeks ago?',
        output: 'Yes. Unworn shoes can be returned within 30 days. Start the return from your order page.',
    },
    context: [],
};
/** "refunds.eval.yml" gives "refunds.rubric", so that the download is not taken for a suite. */
function stemOf(name, isSuite) {
    const stem = name.replace(/(\.eval)?\.[^.]*$/i, '');
    return isSuite ? `${stem}.rubric` : stem;
}

;// CONCATENATED MODULE: ./src/builder/open.ts












function readText(path) {
    const stats = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.statSync)(path) : undefined;
    if (!stats?.isFile())
        throw new errors/* UsageError */.eb(`There is no file ${path}. Give the path of a rubric or a suite.`);
    if (stats.size > LARGEST_FILE)
        throw new errors/* UsageError */.eb(`${path} is larger than 10 MB. Give a file that holds only the rubric.`);
    return (0,decode/* decode */.D)((0,external_node_fs_.readFileSync)(path));
}
function readRubricFile(source, suiteFile, written) {
    try {
        const bytes = source.read((0,paths/* resolveInside */.LI)(external_node_path_.posix.dirname(suiteFile), written));
        if (!bytes)
            throw new Error(`there is no file "${written}"`);
        return (0,decode/* decode */.D)(bytes);
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`The rubric of ${suiteFile} cannot be read: ${(0,errors/* messageOf */.bD)(error)}. Correct its "rubric" path.`);
    }
}
/** What the judge sees of the first case that the suite's rubric judges. A page gets passed on, so it is masked. */
async function sampleOf(suite) {
    const testCase = suite.cases.find(({ rubric, criteria, error }) => !rubric && !criteria && error === undefined);
    if (!testCase)
        return undefined;
    const { inspector } = await (0,checks_inspector/* prepareInspector */.z)(suite, { env: {}, untrusted: 'the builder runs no checks' });
    const mask = inspector.masker(testCase);
    const shown = Object.fromEntries(rubric_schema/* EVIDENCE */.S4.map((field) => [field, testCase[field]]));
    if (suite.target)
        shown.output = "(the target's output)";
    return JSON.parse(JSON.stringify(shown), (_, value) => (mask && typeof value === 'string' ? mask(value) : value));
}
/** Starts from a rubric file, or from a suite's rubric. Either may have problems: fixing those is what the page is for. */
async function openFile(path) {
    if (!path)
        return EXAMPLE;
    const text = readText(path);
    const draft = detectDraft(text);
    const held = rubricOfSuite(draft);
    if (!draft.tree && /\.eval\.\w+$/i.test(path)) {
        const [problem] = validateRubricText(text, path).problems;
        throw new errors/* UsageError */.eb(`${path}:${problem?.line}:${problem?.column}: ${problem?.message}. ${problem?.fix}`);
    }
    if (!held)
        return { ...EXAMPLE, text, stem: stemOf((0,external_node_path_.basename)(path), false) };
    const real = (0,external_node_fs_.realpathSync)(path);
    const source = new disk/* DiskSource */.p((0,external_node_path_.dirname)(real));
    const file = source.relativePath(real);
    const { suite } = await (0,load/* loadSuite */.b)(source, file);
    const setting = { sample: (suite && (await sampleOf(suite))) ?? EXAMPLE.sample, context: suite?.context ?? [] };
    if ('inline' in held)
        return { ...setting, text: held.inline.text, stem: stemOf((0,external_node_path_.basename)(file), true), suite: file };
    if (held.path === undefined)
        return { ...setting, text: EXAMPLE.text, stem: stemOf((0,external_node_path_.basename)(file), true) };
    return { ...setting, text: readRubricFile(source, file, held.path), stem: stemOf((0,external_node_path_.basename)(held.path), false) };
}


/***/ })

};
