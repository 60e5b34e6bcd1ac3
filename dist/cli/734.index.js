export const id = 734;
export const ids = [734];
export const modules = {

/***/ 734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeSteps: () => (/* binding */ writeSteps)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/commands/file-command.ts
var file_command = __webpack_require__(2442);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/lint/problem.ts
var problem = __webpack_require__(4522);
// EXTERNAL MODULE: ./src/llm/outcome.ts
var outcome = __webpack_require__(7627);
// EXTERNAL MODULE: ./src/source/decode.ts + 14 modules
var decode = __webpack_require__(35);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/workspace.ts + 6 modules
var src_workspace = __webpack_require__(1793);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/judge/pin-steps.ts


function nodeAt(document, path) {
    return path.reduce((node, key) => {
        const next = (0,dist/* isCollection */.P3)(node) ? node.get(key, true) : undefined;
        return (0,dist/* isAlias */.Vj)(next) ? next.resolve(document) : next;
    }, document.contents);
}
function startOf({ key }) {
    return ((0,dist/* isNode */.Ll)(key) && key.range?.[0]) || 0;
}
/** Where a pair's own text ends, before any comment or blank line that follows it. */
function endOf(node, text) {
    if ((0,dist/* isCollection */.P3)(node) && !node.flow) {
        const last = node.items.at(-1);
        return endOf((0,dist/* isMap */.jh)(node) ? last.value : last, text);
    }
    return text.slice(0, ((0,dist/* isNode */.Ll)(node) && node.range?.[1]) || 0).trimEnd().length;
}
function written(steps, criterion, indent, text) {
    if (!criterion.flow)
        return `steps:\n${(0,dist/* stringify */.As)(steps, { lineWidth: 0 }).trimEnd().replace(/^/gm, `${indent}  `)}`;
    const quoted = text[startOf(criterion.items[0])] === '"';
    const list = indent === undefined ? JSON.stringify(steps) : JSON.stringify(steps, null, 2).replaceAll('\n', `\n${indent}`);
    return `${quoted ? '"steps"' : 'steps'}: ${list}`;
}
function splice(text, criterion, steps) {
    const old = criterion.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.value === 'steps');
    const pair = (old ?? criterion.items.at(-1));
    const [start, end] = [startOf(pair), endOf(pair.value, text)];
    const lead = text.slice(text.lastIndexOf('\n', start) + 1, start);
    // A flow mapping that is written on one line stays on one line.
    const indent = criterion.flow && lead.trim() ? undefined : lead.replace(/\S/g, ' ');
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    const insert = (from, to, before = '') => text.slice(0, from) + (before + written(steps, criterion, indent, text)).replaceAll('\n', newline) + text.slice(to);
    if (old)
        return insert(start, end);
    if (criterion.flow)
        return insert(end, end, indent === undefined ? ', ' : `,\n${indent}`);
    const lineEnd = end + text.slice(end).search(/\r?\n|$/);
    return insert(lineEnd, lineEnd, `\n${indent}`);
}
/**
 * Sets `steps` on the criterion at `path` in a YAML or JSON text, and leaves every other character as it is.
 * Undefined if that cannot be done without changing what the rest of the file means.
 */
function pinSteps(text, path, steps) {
    const document = (0,dist/* parseDocument */.Tp)(text, { merge: true });
    const criterion = nodeAt(document, path);
    if (!(0,dist/* isMap */.jh)(criterion))
        return undefined;
    const edited = splice(text, criterion, steps);
    const result = (0,dist/* parseDocument */.Tp)(edited, { merge: true });
    criterion.set('steps', steps);
    return result.errors.length === 0 && (0,external_node_util_.isDeepStrictEqual)(result.toJS(), document.toJS()) ? edited : undefined;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(7597);
// EXTERNAL MODULE: ./src/llm/request.ts
var request = __webpack_require__(1394);
// EXTERNAL MODULE: ./src/judge/prompt.ts + 1 modules
var judge_prompt = __webpack_require__(9301);
// EXTERNAL MODULE: ./src/judge/reply.ts + 2 modules
var judge_reply = __webpack_require__(3318);
// EXTERNAL MODULE: ./src/judge/request.ts
var judge_request = __webpack_require__(4530);
;// CONCATENATED MODULE: ./src/judge/steps.ts





const TASK = `You write evaluation steps for a judge that grades a language model's output. The judge sees the input, the output and any reference or context.
For each criterion, write three or four steps. Each is one short sentence that says what to look at or compare. Add no requirement that the criterion lacks, and mention no scores. Write in the criterion's language.
Reply with JSON only, a key for each criterion: {"<criterion>":["<step>","<step>"]}`;
const step = schemas/* string */.YjP()
    .transform((text) => text
    .replace(/\s+/g, ' ')
    .replace(/^ ?(step )?\d+[.):] /i, '')
    .trim())
    .pipe(schemas/* string */.YjP().min(1));
const stepsSchema = schemas/* array */.YOg(schemas/* array */.YOg(step).min(1));
function readSteps(reply, criteria) {
    const written = (0,judge_reply/* objectsIn */.Qv)(reply).at(-1)?.value ?? {};
    const { data } = stepsSchema.safeParse(criteria.map(({ id }) => written[id]));
    if (!data)
        throw new request/* UnusableReply */.M('did not give steps for every criterion');
    return data;
}
/** One call that drafts the evaluation steps of each criterion, in order. `sample` asks for another draft. */
function draftSteps(llm, criteria, settings, sample) {
    const format = (0,judge_prompt/* strictFormat */.X2)('steps', criteria.map(({ id }) => [id, { type: 'array', items: { type: 'string' } }]));
    const described = criteria.map((criterion) => (0,judge_prompt/* describeCriterion */.N5)({ ...criterion, steps: [] }));
    return llm.ask({
        ...(0,judge_request/* toJudge */.fo)(settings),
        messages: [
            { role: 'system', content: TASK },
            { role: 'user', content: described.join('\n\n') },
        ],
        params: { ...(0,judge_request/* judgeParams */.kY)(settings, true, criteria.length), response_format: format },
        shape: stepsSchema,
        read: (reply) => readSteps(reply, criteria),
    }, { sample });
}

;// CONCATENATED MODULE: ./src/judge/write-steps.ts










/** Each rubric once, though several suites may share it. */
function rubricFiles({ suites }, flags) {
    const files = new Map();
    const ids = new Set();
    for (const { suite } of suites) {
        if (!suite.rubric || !suite.judge)
            continue;
        const { file } = suite.locate(['rubric', 'criteria']);
        const wanted = suite.rubric.criteria.flatMap((criterion, index) => {
            ids.add(criterion.id);
            const lacksSteps = criterion.tree === undefined && (flags.force || !criterion.steps?.length);
            const path = [...(file === suite.file ? ['rubric'] : []), 'criteria', index];
            return lacksSteps && (flags.criterion?.includes(criterion.id) ?? true) ? { criterion, path } : [];
        });
        files.set(file, { file, settings: suite.judge, wanted });
    }
    if (files.size === 0)
        throw new errors/* UsageError */.eb('No suite here has a rubric. Add one, then run "steps" again.');
    const unknown = flags.criterion?.find((id) => !ids.has(id));
    if (unknown)
        throw new errors/* UsageError */.eb(`No criterion has the id "${unknown}". The ids are ${(0,src_text/* list */.p_)([...ids], 20)}.`);
    return [...files.values()].filter(({ wanted }) => wanted.length > 0);
}
/** Returns the steps as they should be shown. */
async function pinInto({ source, llm }, { file, settings, wanted }, afresh) {
    const criteria = wanted.map(({ criterion }) => criterion);
    const drafted = await draftSteps(llm, criteria, settings, afresh ? llm.epoch : '');
    if ((0,outcome/* failed */.g)(drafted))
        throw new errors/* RunError */.e4(drafted.message);
    const shown = criteria.flatMap(({ id }, index) => [
        `  ${id}`,
        ...(drafted.value[index] ?? []).map((step) => `    - ${step}`),
    ]);
    const text = wanted.reduce((edited, { path }, index) => edited && pinSteps(edited, path, drafted.value[index] ?? []), (0,decode/* decode */.D)(source.read(file) ?? Buffer.of()));
    if (!text)
        throw new errors/* RunError */.e4(`${file} could not be edited safely, so it is unchanged. Add these steps to it by hand:\n${shown.join('\n')}`);
    (0,file_command/* writeFile */._h)((0,external_node_path_.join)(source.root, file), text, 'w');
    return [`Wrote steps into ${file}:`, ...shown].join('\n');
}
/** The `steps` command. */
async function writeSteps(suites, flags, shell) {
    const workspace = await (0,src_workspace/* openWorkspace */.OH)({ suites, cacheDir: flags.cacheDir }, shell);
    try {
        if ((0,problem/* hasErrors */.C)(workspace.problems))
            return { written: [], problems: workspace.problems, summary: '' };
        const files = rubricFiles(workspace, flags);
        const reports = [];
        for (const file of files)
            reports.push(await pinInto(workspace, file, flags.force ?? false));
        const closing = files.length
            ? 'A model wrote these: read and edit them before you commit.'
            : 'No criterion needs steps. Add --force to replace the ones that are there.';
        return {
            written: files.map(({ file }) => (0,external_node_path_.join)(workspace.source.root, file)),
            problems: [],
            summary: [...reports, closing].join('\n\n'),
            usage: workspace.llm.usage(),
        };
    }
    finally {
        workspace.close();
    }
}


/***/ })

};
