export const id = 256;
export const ids = [256];
export const modules = {

/***/ 31173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J7: () => (/* binding */ hasClosed),
/* harmony export */   Xw: () => (/* binding */ readReply),
/* harmony export */   pd: () => (/* binding */ eventsIn)
/* harmony export */ });
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2309);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34398);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86153);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14101);
/* harmony import */ var _llm_protocols_chat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93367);
/* harmony import */ var _llm_protocols_messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51621);
/* harmony import */ var _llm_protocols_responses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49421);
// What a reply shows, whether it came whole or as a stream: its tokens, its model and its tool calls.







const listAt = (value, ...path) => (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asList */ .DD)((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(value, path)).filter(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce);
const textAt = (value, ...path) => String((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(value, path) ?? '');
/** The JSON objects in a reply: one, a list, a line each, or server-sent events. */
function eventsIn(text) {
    const whole = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    if (whole !== undefined)
        return (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asList */ .DD)(whole).filter(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce);
    const data = [];
    (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_5__/* .createParser */ .C)({ onEvent: (event) => data.push(event.data) }).feed(`${text}\n\n`);
    return (data.length > 0 ? data : text.split('\n')).map(_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF).filter(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce);
}
/** Whether a stream has had its closing event. A client may hang up on that, before the provider ends the reply. */
function hasClosed(text) {
    const data = /^data: ?(.*)\s*$/.exec(text.slice(text.lastIndexOf('\ndata:') + 1))?.[1];
    const last = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(data);
    const closes = ['message_stop', 'response.completed', 'response.incomplete'].includes(textAt(last, 'type'));
    return closes || data === '[DONE]' || textAt(last, 'candidates', 0, 'finishReason') !== '';
}
function joinedChat(events) {
    const calls = new Map();
    const choices = events.flatMap((event) => listAt(event, 'choices')).filter(({ index }) => !index);
    for (const piece of choices.flatMap((choice) => listAt(choice, 'delta', 'tool_calls'))) {
        const key = piece.index ?? piece.id;
        const call = calls.get(key) ?? { id: piece.id, type: 'function', function: { name: '', arguments: '' } };
        call.function.name ||= textAt(piece, 'function', 'name');
        call.function.arguments += textAt(piece, 'function', 'arguments');
        calls.set(key, call);
    }
    const { usage } = events.findLast((event) => event.usage) ?? {};
    return { model: events.at(-1)?.model, usage, choices: [{ message: { tool_calls: [...calls.values()] } }] };
}
function joinedMessage(events) {
    const [message] = events.flatMap((event) => listAt(event, 'message'));
    const content = events.flatMap((start) => listAt(start, 'content_block').map((block) => {
        const json = events.map((event) => (event.index === start.index ? textAt(event, 'delta', 'partial_json') : ''));
        return { ...block, input: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(json.join('')) ?? block.input };
    }));
    const counts = [message, ...events].flatMap((event) => listAt(event, 'usage').flatMap(Object.entries));
    return { ...message, content, usage: Object.fromEntries(counts.filter(([, amount]) => amount !== null)) };
}
/** A stream as the body that the same call would have had without streaming. */
function joined(events) {
    if (events.some((event) => (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(event, ['choices', 0, 'delta'])))
        return joinedChat(events);
    if (events.some(({ type }) => type === 'message_start'))
        return joinedMessage(events);
    return events.flatMap((event) => listAt(event, 'response')).at(-1) ?? events.at(-1);
}
function toolCall(name, given = {}) {
    return { type: 'function', function: { name, arguments: JSON.stringify(given) } };
}
const amount = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().min(0).catch(0);
const geminiUsageSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    promptTokenCount: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    candidatesTokenCount: amount,
    thoughtsTokenCount: amount,
    cachedContentTokenCount: amount,
});
function fromGemini(events) {
    const usage = geminiUsageSchema.safeParse(events.findLast((event) => event.usageMetadata)?.usageMetadata).data;
    const parts = events.flatMap((event) => listAt(event, 'candidates', 0, 'content', 'parts'));
    return {
        model: textAt(events.at(-1), 'modelVersion'),
        tokens: usage && {
            input: usage.promptTokenCount,
            output: usage.candidatesTokenCount + usage.thoughtsTokenCount,
            cacheRead: usage.cachedContentTokenCount,
        },
        toolCalls: parts.flatMap((part) => listAt(part, 'functionCall')).map(({ name, args }) => toolCall(name, args)),
    };
}
function fromOllama(events) {
    const last = events.at(-1) ?? {};
    return {
        tokens: { input: amount.parse(last.prompt_eval_count), output: amount.parse(last.eval_count) },
        toolCalls: events
            .flatMap((event) => listAt(event, 'message', 'tool_calls'))
            .map((call) => toolCall((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(call, ['function', 'name']), (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(call, ['function', 'arguments']))),
    };
}
function readReply(events) {
    if (events.some((event) => event.candidates || event.usageMetadata))
        return fromGemini(events);
    if (events.at(-1)?.done === true)
        return fromOllama(events);
    const body = joined(events);
    const completion = _llm_protocols_chat_js__WEBPACK_IMPORTED_MODULE_0__/* .chat */ .TE.decode(body) ?? _llm_protocols_responses_js__WEBPACK_IMPORTED_MODULE_2__/* .responses */ .n.decode(body) ?? _llm_protocols_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .messages */ .D.decode(body);
    if (completion)
        return completion;
    // Embeddings and plain completions.
    const input = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().safeParse((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, ['usage', 'prompt_tokens'])).data;
    const output = amount.parse((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, ['usage', 'completion_tokens']));
    return { tokens: input === undefined ? undefined : { input, output } };
}


/***/ }),

/***/ 58830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ converted),
/* harmony export */   MM: () => (/* binding */ hasOutput),
/* harmony export */   Tk: () => (/* binding */ sentCase),
/* harmony export */   Tq: () => (/* binding */ isAnswer),
/* harmony export */   Ut: () => (/* binding */ answerSchema),
/* harmony export */   j: () => (/* binding */ givenSettings),
/* harmony export */   st: () => (/* binding */ SAYING_FIELDS),
/* harmony export */   ut: () => (/* binding */ answerOf),
/* harmony export */   wq: () => (/* binding */ measuredFigures)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34398);
/* harmony import */ var _core_long_integers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(565);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72020);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14101);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37711);
/* harmony import */ var _load_logs_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36426);
/* harmony import */ var _model_message_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69982);
/* harmony import */ var _model_metric_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47413);
/* harmony import */ var _model_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36482);









const fields = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J());
/** A reply has at least one of these. */
const SAYING_FIELDS = ['output', 'messages', 'tool_calls', 'error'];
const REPLY_FIELDS = ['id', ..._model_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .ANSWER_FIELDS */ .N, 'metadata', 'model', 'retryable'];
/** Words in their own right, though each is close to the name of a field. */
const NO_TYPOS = ['content', 'errors', 'message', 'mode', 'tool', 'tools'];
const LONGEST_ERROR = 500;
/** What the store holds for a case. */
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    messages: zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY(Array.isArray).optional(),
    tool_calls: zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY(Array.isArray).optional(),
    context: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    metadata: fields.optional(),
    model: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    ..._model_metric_js__WEBPACK_IMPORTED_MODULE_2__/* .figureKeys */ .NE,
});
function hasOutput(answer) {
    return (0,_model_message_js__WEBPACK_IMPORTED_MODULE_5__/* .outputOf */ .jH)(answer) !== undefined || (0,_model_message_js__WEBPACK_IMPORTED_MODULE_5__/* .toolCallsOf */ .Ve)(answer).length > 0;
}
/** Whether a function's value is an answer with its details, and not itself the output. */
function isAnswer(value) {
    if (!(0,_core_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isFields */ .Ce)(value) || !SAYING_FIELDS.some((field) => field in value))
        return false;
    return 'output' in value || Object.keys(value).every((key) => REPLY_FIELDS.includes(key));
}
/** A key such as `toolCalls`, whose value would go unread. Other keys are the application's own, or echo the case. */
function misspelling(reply, sent) {
    const unset = REPLY_FIELDS.filter((field) => field !== 'id' && reply[field] == null);
    for (const [key, value] of Object.entries(reply)) {
        if (value == null || key in sent || REPLY_FIELDS.includes(key) || NO_TYPOS.includes(key))
            continue;
        const meant = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key, unset);
        if (meant)
            return `the unknown key ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(key)}${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .au)(meant)} Keep values of your own under "metadata".`;
    }
    return undefined;
}
/** A case as a target sees it: nothing that it will be measured against, and no earlier answer. */
function sentCase({ id, input, messages, context, tags, vars }) {
    const given = Object.entries({ input, messages, context, tags }).filter(([, value]) => value !== undefined);
    return { ...vars, id, ...Object.fromEntries(given) };
}
/** For a fingerprint. Settings that are not in use leave no trace in it, so that a new setting spoils no stored output. */
function givenSettings(settings) {
    const given = Object.entries(settings).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
    return given.length > 0 ? [Object.fromEntries(given)] : [];
}
/** The built-in figures that we measured ourselves, by their units. */
function measuredFigures(byUnit) {
    const values = { ...byUnit, ms: byUnit.ms && Math.round(byUnit.ms) };
    return Object.fromEntries(_model_metric_js__WEBPACK_IMPORTED_MODULE_2__/* .METRIC_IDS */ .Ah.map((id) => [id, values[_model_metric_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb[id].unit]]).filter(([, value]) => value != null));
}
/** An answer in our form of messages and tool calls. A `verbatim` output keeps its thinking and its wrapping. */
function converted(said, sent, verbatim) {
    const unreadable = (why) => ({
        failure: 'error',
        message: `The target's answer cannot be read: ${why}`,
    });
    try {
        const { output, ...rest } = said;
        const read = verbatim ? { ...(0,_load_logs_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .readAnswer */ .JN)(rest), output: (0,_core_long_integers_js__WEBPACK_IMPORTED_MODULE_7__/* .withDigits */ .hN)(output) } : (0,_load_logs_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .readAnswer */ .JN)({ ...said });
        const { data, error } = answerSchema.safeParse(read);
        if (!data)
            return unreadable(`"${error.issues[0]?.path.join('.')}": ${error.issues[0]?.message}.`);
        // The calls in the conversation so far are not this answer's.
        const history = { messages_are_history: true };
        return sent.messages && !data.messages ? { ...data, ...history } : data;
    }
    catch (error) {
        if (!(error instanceof _load_logs_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .UnknownForm */ .$o))
            throw error;
        return unreadable(`${error.message}. ${error.fix}`);
    }
}
/** What an application says about a case, as an answer. `ms` is the time that we saw it take. */
function answerOf(reply, sent, { name, mask, verbatim }, ms) {
    const { error, context, tool_calls: calls, model, metadata, ...rest } = reply;
    if (error) {
        const said = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(mask((0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1)((0,_core_long_integers_js__WEBPACK_IMPORTED_MODULE_7__/* .withDigits */ .hN)(error))), LONGEST_ERROR);
        const message = `${name} reported an error: ${said}`;
        return reply.retryable === true ? { failure: 'error', message, retryAt: 0 } : { failure: 'crashed', message };
    }
    const misspelt = !verbatim && misspelling(reply, sent);
    if (misspelt)
        return { failure: 'error', message: mask(`${name} answered with ${misspelt}`) };
    const tidied = {
        ...rest,
        context: context ? [(0,_core_long_integers_js__WEBPACK_IMPORTED_MODULE_7__/* .withDigits */ .hN)(context)].flat().map(_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .asText */ .e1) : undefined,
        tool_calls: Array.isArray(calls) ? calls.map((call) => (typeof call === 'string' ? { name: call } : call)) : calls,
        // An application may use these names for something else.
        model: typeof model === 'string' ? model : undefined,
        metadata: (0,_core_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isFields */ .Ce)(metadata) ? metadata : undefined,
    };
    // Many languages write null for a field that is not set.
    const read = converted(Object.fromEntries(Object.entries(tidied).filter(([, value]) => value != null)), sent, verbatim);
    if ('failure' in read)
        return { ...read, message: mask(read.message) };
    if (!hasOutput(read))
        return { failure: 'crashed', message: `${name} gave no output. Check its logs.` };
    return { ...measuredFigures({ ms }), ...read };
}


/***/ }),

/***/ 31393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ Inputs)
/* harmony export */ });
/* harmony import */ var _core_remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45704);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14101);
/* harmony import */ var _repo_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21191);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2711);




/** The files that a target's outputs depend on: its `inputs`, and those that its settings name. */
class Inputs {
    suite;
    named;
    /** Whether the target has `inputs`. */
    listed;
    /** Whether they pick files, and do not just take some away from the whole repository. */
    narrow;
    globs;
    memo = new _core_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .Memo */ .lD();
    /** Throws `BadSetting` for an input that matches nothing. */
    constructor(suite, settings, named) {
        this.suite = suite;
        this.named = named;
        const globs = (0,_repo_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .inputGlobs */ .AQ)(suite.source, suite.folder, (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(settings.inputs));
        this.listed = globs.length > 0;
        this.narrow = this.listed && !globs.includes('**');
        // All that a prompt's model is sent is known, so the rest of the repository counts only if `inputs` says so.
        this.globs = this.listed || !settings.prompt ? (0,_repo_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .selectedBy */ .B8)(globs) : [];
    }
    /** Of `inputs` alone. */
    get fingerprint() {
        return this.suite.source.fingerprint(this.globs);
    }
    /** Those that are listed or named. */
    files() {
        return this.memo.once('files', () => {
            const selected = this.suite.source.files(this.globs);
            const others = this.named().filter((path) => !selected.has(path));
            return others.length > 0 ? new Map([...selected, ...this.idsOf(others)]) : selected;
        });
    }
    watches(path) {
        return this.files().has(path) || this.memo.once('matcher', () => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(this.globs))(path);
    }
    idsOf(paths) {
        return this.suite.source.files(Array.from(paths, _repo_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .literalGlob */ .Iq));
    }
}


/***/ }),

/***/ 89256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  programTarget: () => (/* binding */ programTarget)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/core/bad-setting.ts
var bad_setting = __webpack_require__(11041);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
// EXTERNAL MODULE: ./src/core/remember.ts
var remember = __webpack_require__(45704);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/targets/answer.ts
var answer = __webpack_require__(58830);
// EXTERNAL MODULE: ./src/targets/packages.ts
var targets_packages = __webpack_require__(59697);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
// EXTERNAL MODULE: ./src/core/batch.ts
var batch = __webpack_require__(43347);
// EXTERNAL MODULE: ./src/repo/code-files.ts
var code_files = __webpack_require__(3353);
// EXTERNAL MODULE: ./src/repo/inputs.ts
var inputs = __webpack_require__(21191);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/repo/git.ts
var git = __webpack_require__(38800);
// EXTERNAL MODULE: ./src/repo/ignored.ts
var ignored = __webpack_require__(51590);
// EXTERNAL MODULE: ./src/targets/workflow.ts
var workflow = __webpack_require__(9681);
;// CONCATENATED MODULE: ./src/targets/builders.ts
// Code that an application never imports, and that makes what it reads. Finding it can only add to a target's inputs.








/** Tests and tools make nothing for the application. */
const TOOLS = [
    '**/.*',
    '**/.*/**',
    '**/{vite,vitest,eslint,jest,webpack,rollup,tsup,playwright,next,tailwind,prettier,babel}.config.*',
    '**/{setup.py,*.test.*,*.spec.*,test_*.py}',
];
/** Before a quoted word, that it is neither looked up nor compared, as in `reply['data']` or `mode === 'build'`. */
const NO_KEY = String.raw `(?<![\w)\]]\[|[=!]= ?|\.get\()`;
/** A name with an extension counts anywhere. One such as "data" counts only where a quoted path starts with it. */
function mentionOf(path) {
    const parts = path.split('/').map(core_text/* escapeRegex */.$f);
    if (external_node_path_.posix.extname(path))
        return new RegExp(`(?<![\\w.-])${parts.at(-1)}(?![\\w-])`);
    const endings = parts.map((_, index) => parts.slice(index).join('/'));
    return new RegExp(`(${NO_KEY}["'\`}][./]*(${endings.join('|')})["'\`/](?!:))|(^|[\\s=])[./]*(${endings.join('|')})/\\w`, 'm');
}
/** The other code that names ignored data which these files name, such as the script that builds an index. */
function dataBuilders(files, source, runtime) {
    const code = files.filter(code_files/* isCode */._m).map((file) => source.text(file));
    const named = runtime
        .ignored(source.root)
        .filter((path) => code.some((text) => text.includes(external_node_path_.posix.basename(path)) && mentionOf(path).test(text)));
    const data = [...(0,ignored/* kindsOfIgnored */.NQ)(source.root, named)].flatMap(([path, kind]) => (kind === 'data' ? path : []));
    const [commit, words] = [source.commit(), data.map((path) => external_node_path_.posix.basename(path))];
    if (!commit || data.length === 0)
        return [];
    return runtime
        .once(['mentions', commit, words], () => (0,git/* filesMentioning */.W$)(source.root, commit, words))
        .filter((file) => !files.includes(file) && data.some((path) => mentionOf(path).test(source.text(file))));
}
/** The scripts that the workflow runs before the gate, and those that build the data that `files` read. */
function buildersOf(files, source, runtime) {
    const scripts = (0,workflow/* jobsThatRunGate */.Gl)(source).flatMap(({ work }) => work.flatMap((one) => (0,inputs/* filesRunBy */.Mj)(source, '.', one)));
    const isTool = (0,paths/* matcher */.jN)(TOOLS);
    return [...dataBuilders(files, source, runtime), ...scripts].filter((path) => (0,code_files/* isCode */._m)(path) && !isTool(path));
}

// EXTERNAL MODULE: ./src/targets/ecosystems.ts
var ecosystems = __webpack_require__(52289);
// EXTERNAL MODULE: ./src/targets/inputs.ts
var targets_inputs = __webpack_require__(31393);
;// CONCATENATED MODULE: ./src/targets/program-inputs.ts
// A mistake in `inputs` would let a change pass unseen. So what a program's code uses, and what it was seen to open,
// counts whatever `inputs` lists.












const PACKAGE_MANAGER = /\b(npm|pnpm|yarn|bun) /;
/**
 * A run that opened files outside its inputs. It had already stored outputs under `origin`, so they stand for just
 * these contents of those files. `listed` is the fingerprint of its other inputs.
 */
const discoverySchema = schemas/* object */.Ikc({ listed: schemas/* string */.YjP(), origin: schemas/* string */.YjP(), files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()) });
function nearestManifest(source, folder) {
    const path = external_node_path_.posix.join(folder, 'package.json');
    if (source.entries().has(path))
        return [path];
    return folder === '.' ? [] : nearestManifest(source, external_node_path_.posix.dirname(folder));
}
class ProgramInputs extends targets_inputs/* Inputs */.G {
    settings;
    context;
    prefix;
    newlyOpened = new Set();
    constructor(suite, settings, context) {
        const { command = '', setup = '', function: file } = settings;
        const own = file ? [(0,paths/* resolveInside */.LI)(suite.folder, file)] : [];
        super(suite, settings, () => [...own, ...(0,inputs/* filesNamedIn */.yJ)(suite.source, suite.folder, `${command} ${setup}`)]);
        this.settings = settings;
        this.context = context;
        this.prefix = `opened-${(0,hash/* digest */.b)(context.name).slice(0, 16)}-`;
    }
    /** What the program imports, names, installs or has built outside `inputs`, each with the reason as a clause. */
    overlooked() {
        return this.memo.once('overlooked', () => {
            if (!this.narrow)
                return new Map();
            const { source, folder } = this.suite;
            const { command, setup } = this.settings;
            const builders = buildersOf(this.program(), source, this.context.runtime);
            const byReason = {
                'the target installs from it': (0,ecosystems/* installedFrom */.jd)(source, folder, [command, setup].join(' && ')),
                // A builder is usually run from the top of the repository.
                'it goes into something that the program reads': (0,code_files/* withHelperFiles */.AZ)(source, builders, '.'),
                'the program imports or names it': this.program(),
            };
            const found = Object.entries(byReason).flatMap(([why, paths]) => paths.map((path) => [path, why]));
            return new Map((0,batch/* sortedBy */.VW)(found, ([path]) => path).filter(([path]) => this.isUnlisted(path)));
        });
    }
    /** By each manifest outside `inputs`, the versions there of the packages that the program imports. */
    packages() {
        if (!this.narrow)
            return [];
        return [...(0,ecosystems/* importedVersions */.mC)(this.suite.source, this.program())].filter(([path]) => this.isUnlisted(path));
    }
    /** Every file that counts though `inputs` does not list it. */
    unlisted() {
        const reasons = [...this.overlooked(), ...this.opened().map((path) => [path, 'the program opened it'])];
        const ids = this.idsOf(reasons.map(([path]) => path));
        const pinning = 'it sets the version of a package that the program imports';
        return new Map([
            ...this.packages().map(([path, versions]) => [path, { reason: pinning, id: versions.join() }]),
            ...reasons.map(([path, reason]) => [path, { reason, id: ids.get(path) ?? '' }]),
        ]);
    }
    watches(path) {
        return super.watches(path) || this.overlooked().has(path) || this.opened().includes(path);
    }
    /** Names all that the outputs depend on: the files that earlier runs opened, and the rest, which `listed` names. */
    origin(listed) {
        return this.memo.once('origin', () => {
            if (this.opened().length === 0)
                return listed;
            const now = this.contentsOf(this.opened());
            const first = this.discoveries().find((known) => known.listed === listed && (0,external_node_util_.isDeepStrictEqual)(known.files, now));
            return first?.origin ?? (0,hash/* digest */.b)(listed, now);
        });
    }
    /** Call it with the files that this run has opened, before storing an output that may rest on them. */
    noteOpened(listed, paths) {
        const unknown = this.uncounted(paths).filter((path) => !this.newlyOpened.has(path) && !this.watches(path));
        if (unknown.length === 0)
            return;
        for (const path of unknown)
            this.newlyOpened.add(path);
        const files = this.contentsOf([...this.opened(), ...this.newlyOpened]);
        const discovery = { listed, origin: this.origin(listed), files };
        this.context.store.put(this.prefix + (0,hash/* digest */.b)(discovery), discovery);
    }
    /** The files that earlier runs opened, and that count for no other reason. */
    opened() {
        return this.memo.once('opened', () => this.uncounted([...new Set(this.discoveries().flatMap(({ files }) => Object.keys(files)))].sort()));
    }
    /** As they were when the run began, so that both sides count the same files. */
    discoveries() {
        return this.memo.once('discoveries', () => this.narrow ? [...this.context.store.earlier(this.prefix, discoverySchema, { keep: true })] : []);
    }
    contentsOf(paths) {
        const ids = this.idsOf(paths);
        return Object.fromEntries(paths.map((path) => [path, ids.get(path) ?? '']));
    }
    /** Manifests have their own rule. */
    uncounted(paths) {
        return paths.filter((path) => this.narrow && this.isUnlisted(path) && !this.overlooked().has(path) && !(0,targets_packages/* isManifest */.Yh)(path));
    }
    /** The files that the target runs, and those that they import or name. */
    program() {
        return this.memo.once('program', () => {
            const { source, folder } = this.suite;
            const { command, function: file, env = {} } = this.settings;
            const words = [command, file, ...Object.values(env)].join(' ');
            // "npm run eval" names its program in the nearest package.json.
            const manifests = PACKAGE_MANAGER.test(words) ? nearestManifest(source, folder) : [];
            const starts = [...this.named(), ...(0,inputs/* filesRunBy */.Mj)(source, folder, words), ...manifests];
            return (0,code_files/* withHelperFiles */.AZ)(source, starts, folder).filter((path) => !manifests.includes(path));
        });
    }
    /** A `!` takes a file away for good. */
    isUnlisted(path) {
        const allows = this.memo.once('allows', () => (0,paths/* matcher */.jN)(['**', ...(0,paths/* exclusionsIn */.DC)(this.globs)]));
        return !this.files().has(path) && allows(path) && !inputs/* NO_INPUT */.pK.test(path);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/http/retry.ts
var http_retry = __webpack_require__(28902);
// EXTERNAL MODULE: ./src/llm/protocols/protocol.ts
var protocol = __webpack_require__(78349);
// EXTERNAL MODULE: ./src/calls/reading.ts
var reading = __webpack_require__(31173);
;// CONCATENATED MODULE: ./src/calls/observed-trials.ts




const ATTEMPTS = 3;
const FILTER_CODES = ['content_filter', 'content_policy_violation'];
/** Whether the provider's content filter rejected the trial's last call. */
function wasFiltered({ log }) {
    const reply = log.calls.at(-1)?.reply;
    return reply?.isRejection === true && FILTER_CODES.includes((0,protocol/* readError */.lS)((0,reading/* eventsIn */.pd)(reply.body.toString())).code);
}
/** A replayed reply may name something that the provider has since forgotten, as `previous_response_id` does. */
function mayHaveExpired({ settled }, untied) {
    const chained = untied?.rejectedAfterReplay.some(({ request }) => request.identity.body.previous_response_id);
    return settled.rejectedAfterReplay.length > 0 || chained === true;
}
/**
 * One promise for each trial: its answer with what its calls show, or the provider's failure if one stands. A trial
 * that a passing failure cut short is run again.
 */
function observeTrials(observer, trials, ask, attempt = 1) {
    const tagged = trials.map((trial) => ({ ...trial, tag: observer.begin(trial) }));
    const endings = ask(tagged).map(async (asked, index) => {
        const trial = tagged[index];
        return { trial, said: await asked, ended: await observer.end(trial.tag) };
    });
    // An untied call may be any trial's, so what one of them sent is known only when all have ended.
    let settling;
    const settleUntied = async () => observer.settleUntied((await Promise.all(endings)).every(({ said }) => !('failure' in said)));
    const results = endings.map(async (ending) => {
        const { trial, said, ended } = await ending;
        if (observer.hasUntied)
            settling ??= settleUntied();
        const untied = await settling;
        const lost = untied?.failed && untied.failed.at < ended.endedAt ? untied.failed.reply.outage : undefined;
        const made = ended.outage ?? lost ?? said;
        if (!trial.live && mayHaveExpired(ended, untied))
            return { again: { ...trial, live: true }, at: 0 };
        if (!('failure' in made))
            return { made: observer.complete(made, ended, untied) };
        const { retryAt, ...failure } = made;
        if (failure.failure === 'crashed' && wasFiltered(ended))
            return { made: { ...failure, failure: 'filtered' } };
        return retryAt !== undefined && attempt < ATTEMPTS ? { again: trial, at: retryAt } : { made: failure };
    });
    // All together, so that a command starts once for them.
    let retries;
    async function retry() {
        const wanted = (await Promise.all(results)).filter((result) => 'again' in result);
        await (0,promises_.setTimeout)(wanted.reduce((wait, { at }) => Math.max(wait, at - Date.now()), (0,http_retry/* backoffMs */.jo)(attempt)));
        const again = wanted.map((result) => result.again);
        const made = observeTrials(observer, again, ask, attempt + 1);
        return new Map(again.map((trial, index) => [trial, made[index]]));
    }
    return results.map(async (pending) => {
        const result = await pending;
        if ('made' in result)
            return result.made;
        retries ??= retry();
        return (await retries).get(result.again);
    });
}
/** The hashes of the requests that a trial makes, up to the first that fails. */
async function requestsOf(observer, trial, ask) {
    const tag = observer.begin(trial);
    await ask([{ ...trial, tag }])[0];
    const calls = [...observer.untied.calls, ...(await observer.end(tag)).log.calls];
    const failed = calls.findIndex(({ reply }) => reply.outage);
    return calls.slice(0, failed < 0 ? undefined : failed + 1).map(({ request }) => request.hash);
}

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
;// CONCATENATED MODULE: ./src/process/opened-files.ts
// The observers in runners/preload find the log's path, and then the folders to watch, on the lines of
// RUBRIC_GATE_OPENED. Each entry that they append is a kind, a space, a path if the kind has one, and a NUL.


/** The files that Node and Python programs open, as far as they run with `env` and the preload. */
class OpenedFiles {
    log;
    /** Variables to add, beside those of `withPreload`. */
    env;
    /** Only paths inside these folders are written to the file `log`. */
    constructor(log, folders) {
        this.log = log;
        // A program knows its working folder by the real path.
        const watched = folders.flatMap((folder) => [
            (0,external_node_path_.resolve)(folder),
            ...((0,external_node_fs_.existsSync)(folder) ? [(0,external_node_fs_.realpathSync)(folder)] : []),
        ]);
        (0,external_node_fs_.writeFileSync)(this.log, '');
        this.env = { RUBRIC_GATE_OPENED: [this.log, ...new Set(watched)].join('\n') };
    }
    /** What has been opened so far. Undefined when no Node or Python program has started. */
    seen() {
        const entries = [...new Set((0,external_node_fs_.readFileSync)(this.log, 'utf8').split('\0').slice(0, -1))].sort();
        const all = (kind) => entries.filter((entry) => entry.startsWith(`${kind} `)).map((entry) => entry.slice(kind.length + 1));
        if (all('started').length === 0)
            return undefined;
        return {
            read: all('read'),
            written: all('written'),
            missing: all('missing'),
            packages: all('packages'),
            unobserved: all('unobserved').length > 0,
        };
    }
}

// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/core/secrets.ts
var secrets = __webpack_require__(58198);
// EXTERNAL MODULE: ./src/model/target-schema.ts
var target_schema = __webpack_require__(79950);
// EXTERNAL MODULE: ./src/process/exchange.ts
var exchange = __webpack_require__(97860);
// EXTERNAL MODULE: ./src/process/function-pool.ts + 1 modules
var function_pool = __webpack_require__(6531);
// EXTERNAL MODULE: ./src/targets/conversation.ts
var conversation = __webpack_require__(647);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/python.ts
var process_python = __webpack_require__(16595);
;// CONCATENATED MODULE: ./src/repo/access-times.ts
// The file system notes when a file is read or a link is followed, whatever program does it.




/** Each file is looked at after every answer, so a folder with more is not watched. */
const MOST_FILES = 2000;
const markUnread = (file) => external_node_fs_default().lutimesSync(file, 0, external_node_fs_default().lstatSync(file).mtime);
const isUnread = (file) => (0,paths/* lstatOrNone */.u3)(file)?.atimeMs === 0;
/** Some file systems keep no access times, and some none for links, so it is tried out. */
function accessTimesIn(root) {
    const folder = external_node_fs_default().mkdtempSync((0,external_node_path_.join)(root, '.probe-'));
    const [file, link] = [(0,external_node_path_.join)(folder, 'file'), (0,external_node_path_.join)(folder, 'link')];
    try {
        external_node_fs_default().writeFileSync(file, 'text');
        external_node_fs_default().symlinkSync(file, link);
        const unread = [file, link].filter((path) => {
            markUnread(path);
            return isUnread(path);
        });
        external_node_fs_default().readFileSync(link);
        const noted = unread.filter((path) => !isUnread(path));
        return { files: noted.includes(file), links: noted.includes(link) };
    }
    catch {
        return { files: false, links: false };
    }
    finally {
        external_node_fs_default().rmSync(folder, { recursive: true });
    }
}
/** Watches a file, folder or link that the gate has made. A link is also followed just to test or write a path. */
function watchReads(path, kept) {
    const [files, links] = [[], []];
    for (const { file, stats } of (0,ignored/* filesAt */.Tl)(path)) {
        (stats.isSymbolicLink() ? links : files).push(file);
        if (!kept.files || files.length + links.length > MOST_FILES)
            return () => undefined;
    }
    for (const file of [...files, ...links])
        markUnread(file);
    return () => {
        if (files.some((file) => (0,paths/* lstatOrNone */.u3)(file) && !isUnread(file)))
            return true;
        return files.every(isUnread) && links.every((link) => kept.links && isUnread(link)) ? false : undefined;
    };
}

// EXTERNAL MODULE: ./src/repo/revision.ts
var revision = __webpack_require__(6131);
;// CONCATENATED MODULE: ./src/targets/own-folders.ts
// Each side has its own home and temporary folder, so that neither reads what the other left there.



/** What exists at this depth of the real home is shared, such as ~/.cache/pip. A new ~/.config/app is not. */
const MIRRORED_LEVELS = 2;
/** A folder with more entries holds a person's files and not settings, so it is shared whole. */
const MOST_ENTRIES = 2000;
const HOME_VARIABLE = /^(HOME|USERPROFILE|(LOCAL)?APPDATA|XDG_\w+_HOME)$/;
function mirror(real, own, levels) {
    try {
        const names = levels > 0 && (0,external_node_fs_.statSync)(real).isDirectory() ? (0,external_node_fs_.readdirSync)(real) : undefined;
        if (!names || (names.length > MOST_ENTRIES && levels < MIRRORED_LEVELS))
            (0,external_node_fs_.symlinkSync)(real, own);
        else {
            (0,external_node_fs_.mkdirSync)(own, { recursive: true });
            for (const name of names)
                mirror((0,external_node_path_.join)(real, name), (0,external_node_path_.join)(own, name), levels - 1);
        }
    }
    catch {
        // What the gate may not read, the application could not have read either.
    }
}
/** Makes them in an empty folder, and gives the variables that lead to them. */
function ownFolders(folder, outer) {
    const [home, temporary] = [(0,external_node_path_.join)(folder, 'home'), (0,external_node_path_.join)(folder, 'tmp')];
    const real = outer.HOME ?? outer.USERPROFILE;
    for (const each of [home, temporary])
        (0,external_node_fs_.mkdirSync)(each);
    if (real)
        mirror(real, home, MIRRORED_LEVELS);
    const homes = Object.fromEntries(Object.entries(outer).filter(([name]) => HOME_VARIABLE.test(name)));
    return { ...(real ? (0,environment/* relocated */.qP)(homes, real, home) : {}), TMPDIR: temporary, TEMP: temporary, TMP: temporary };
}

;// CONCATENATED MODULE: ./src/targets/site.ts
// Where one side's program runs, and with what.














const DEFAULT_SETUP_SECONDS = 900;
const NO_FILE = /Cannot find module ['"]([./]|\w:)|No module named \w|No such file|ENOENT|: (command )?not found$|cannot find the (file|path)/im;
const INSTALLS_INTO_SHARED_PYTHON = /^(?!.*(venv|virtualenv|conda|--user|--target|--prefix|--system| -t )).*\bpip3? install/s;
/** Commands that first install their checkout's own packages, and so would write into any that they were lent. */
const INSTALLS_NODE = /\b(npm|pnpm|yarn|bun) (ci|i|install)\b/;
const INSTALLS_PYTHON = /\b(uv|pixi|hatch) run\b(?!.*--no-sync)|\buv sync\b/;
/** People often write a path from the top of the repository. */
function folderAdvice(log, { folder }) {
    const name = folder === '.' ? 'the top of the repository' : `${folder}/`;
    return NO_FILE.test(log) ? `Commands run in the suite's folder, ${name}, so their paths start there.` : '';
}
/** What the suite and the side set, over what the job does. */
function sideVariables({ variables, context }) {
    const { runtime, side, env } = context;
    const folders = runtime.once(['own folders', side], () => ownFolders(runtime.temporaryFolder(), env));
    return { ...folders, ...variables, RUBRIC_GATE_SIDE: side };
}
function checkoutOf({ suite, inputs }, use) {
    const { folder, missingSubmodules } = suite.source.checkout(use);
    const missing = missingSubmodules.find((path) => inputs.watches(path));
    if (missing)
        throw new errors/* RunError */.e4((0,revision/* missingSubmodule */.t)(missing));
    return folder;
}
/** The job's variables, with every way into the user's checkout leading to `root`. */
function environmentAt(root, { suite, settings, context }) {
    const { source } = suite;
    const outer = (0,environment/* programEnvironment */.yE)(context.env);
    const env = (0,environment/* relocated */.qP)(outer, source.root, root);
    if (!source.lists(['**/{pyproject.toml,setup.py,setup.cfg}']))
        return env;
    const python = (0,process_python/* pythonFor */.OL)((0,external_node_path_.join)(source.root, suite.folder, settings.function ?? '_'), source.root, outer);
    const own = context.runtime.once(['python path', python, root], () => (0,process_python/* ownPythonPath */.gq)([python], outer, source.root, root));
    return own.length > 0 ? { ...env, PYTHONPATH: [env.PYTHONPATH ?? [], own].flat().join(external_node_path_.delimiter) } : env;
}
/** The activated virtual environment's path in the repository, if it is there. */
function activatedIn({ suite: { source }, context }) {
    const { VIRTUAL_ENV: folder } = context.env;
    return folder && (0,external_node_fs_.existsSync)(folder) && (0,process_python/* isInside */.FK)(source.root, (0,external_node_fs_.realpathSync)(folder))
        ? (0,external_node_path_.relative)(source.root, (0,external_node_fs_.realpathSync)(folder))
        : undefined;
}
function ignoredOf({ suite, context }, ...kinds) {
    const all = context.runtime.kindsOfIgnored(suite.source.root);
    return [...all].flatMap(([path, kind]) => (kinds.includes(kind) ? path : []));
}
/** Lends what the checkout lacks of the user's settings and data. It gets copies of these kinds, which it may write to. */
function lendFiles(application, root, ...copied) {
    const { source } = application.suite;
    const head = application.context.head?.source;
    return application.context.runtime.once(['lent', root], () => {
        const lent = [
            ...ignoredOf(application, 'settings', 'data').filter((path) => (0,ignored/* lend */.oF)(path, source.root, root) && !(head && (0,ignored/* restoreCopy */.wt)((0,external_node_path_.join)(root, path), source, head))),
            ...ignoredOf(application, ...copied).filter((path) => (0,ignored/* lendCopy */.Pr)(path, source.root, root)),
        ];
        const kept = accessTimesIn(root);
        return new Map(lent.map((path) => [path, watchReads((0,external_node_path_.join)(root, path), kept)]));
    });
}
/** Runs `setup` in a checkout, and gives the variables for what runs there next. */
async function runSetup(application, root, settings) {
    const { suite, context } = application;
    const { setup = '', setup_timeout: timeout = DEFAULT_SETUP_SECONDS } = settings;
    const timeoutMs = (0,duration/* millisecondsOf */.W$)(timeout);
    const run = async (name, command, env) => {
        const program = { name, command, cwd: (0,external_node_path_.join)(root, suite.folder), env, secrets: context.env, timeoutMs };
        const { cause, timedOut, log } = await (await context.runtime.processes.start(program)).ended;
        if (!cause)
            return;
        const why = timedOut
            ? `took over ${timeoutMs / 1000} s. Raise "setup_timeout".`
            : `${cause}. ${folderAdvice(log, suite)}`;
        throw new errors/* RunError */.e4(`${name} ${why.trim()}${log && `\nThe end of its log:\n${log}`}`);
    };
    let env = { ...environmentAt(root, application), ...process_python/* VENV_IN_PROJECT */.sL };
    const virtual = activatedIn(application) ?? (INSTALLS_INTO_SHARED_PYTHON.test(setup) && '.venv');
    if (virtual) {
        const [folder, outer] = [(0,external_node_path_.join)(root, virtual), (0,environment/* programEnvironment */.yE)(context.env)];
        await run('Making a virtual environment for "setup"', (0,process_python/* virtualEnvironmentCommand */.G9)(folder), outer);
        env = (0,process_python/* activated */.cd)(env, folder, outer);
    }
    env = { ...env, ...sideVariables(application) };
    if (context.side === 'head' && !(0,workflow/* isPlainInstall */.c0)(setup))
        context.runtime.headIsSetUp = true;
    await run(`${context.side === 'base' ? "Base's" : 'The'} setup "${setup}"`, setup, application.relayed?.(env) ?? env);
    return env;
}
/** A checkout of its own, after the `setup` of the suite `from`. Suites in one folder with one `setup` share it. */
async function installed(application, from, settings) {
    const { suite, context, variables, afterBase } = application;
    const key = [context.side, suite.source.commit(), suite.folder, settings.setup, variables, afterBase];
    const root = checkoutOf(application, JSON.stringify(key));
    // A `setup` that base borrows may be a script that only head has.
    for (const path of from === suite ? [] : (0,inputs/* filesNamedIn */.yJ)(from.source, from.folder, settings.setup ?? '')) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)))
            (0,external_node_fs_.cpSync)((0,external_node_path_.join)(suite.source.root, path), (0,external_node_path_.join)(root, path), { recursive: true });
    }
    const env = await context.runtime.once(key, () => runSetup(application, root, settings));
    return { root, env, installed: true, lent: lendFiles(application, root, 'cache') };
}
/** A checkout that borrows all that git ignores in the user's. Whether base then opens any of it is observed. */
function borrowed(application) {
    const { suite, settings, context } = application;
    const { source } = suite;
    const packages = [...ignoredOf(application, 'packages'), activatedIn(application) ?? []]
        .flat()
        .filter((path) => !((0,ignored/* isNodeModules */.y9)(path) ? INSTALLS_NODE : INSTALLS_PYTHON).test(settings.command ?? ''));
    const root = checkoutOf(application, JSON.stringify(packages));
    context.runtime.once(['packages', root], () => {
        for (const path of packages)
            (0,ignored/* lend */.oF)(path, source.root, root);
        for (const { installedAt, folder } of (0,targets_packages/* installedOwnPackages */.sm)(source)) {
            const link = (0,external_node_path_.join)(root, installedAt);
            // A node_modules that is itself a link leads to the user's own files.
            if (!(0,paths/* lstatOrNone */.u3)(link)?.isSymbolicLink() || !(0,process_python/* isInside */.FK)(root, (0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(link))))
                continue;
            (0,external_node_fs_.unlinkSync)(link);
            (0,external_node_fs_.symlinkSync)((0,external_node_path_.join)(root, folder), link, 'junction');
        }
        return true;
    });
    const env = { ...environmentAt(root, application), ...sideVariables(application) };
    return { root, env, installed: false, lent: lendFiles(application, root, 'code', 'cache') };
}
/** Throws when the side cannot be set up. */
async function openSite(application) {
    const { suite, settings, inputs, context } = application;
    const { source } = suite;
    const { head } = context;
    if (settings.setup)
        return installed(application, suite, settings);
    // Head's `setup` may build something that base does not have yet, and then base does without.
    if (head?.target?.setup)
        return installed(application, head, head.target).catch(() => borrowed(application));
    const isSparse = () => [suite.file, ...inputs.files().keys()].some((path) => source.isSparse(path));
    if (source.temporary || isSparse())
        return borrowed(application);
    const env = { ...(0,environment/* programEnvironment */.yE)(context.env), ...sideVariables(application) };
    return { root: source.root, env, installed: false, lent: new Map() };
}

;// CONCATENATED MODULE: ./src/targets/asker.ts
// Puts cases to a command or a function.











const NOT_INSTALLED = /Cannot find (module|package)|No module named|: (command )?not found$|No such file|cannot load such file/im;
const SETUP_ADVICE = 'Base runs in a fresh checkout: if it needs a build or its own dependencies, give the target a "setup" command.';
const lineSchema = schemas/* looseObject */._H3({})
    .refine((reply) => answer/* SAYING_FIELDS */.st.some((field) => field in reply), 'it has no "output" or "error"')
    .transform((reply) => ({ reply }));
function asker({ suite, settings, context }, { root, env, installed }, observer) {
    const { command, function: file = '' } = settings;
    const { processes, traces } = context.runtime;
    const printer = (trial) => traces?.of(suite.file, trial).print;
    const name = `${context.side === 'base' ? "Base's" : 'The'} target "${command ?? file}"`;
    const timeoutMs = (0,duration/* millisecondsOf */.W$)(settings.timeout ?? target_schema/* DEFAULT_TIMEOUT_SECONDS */.KU);
    const launch = { name, cwd: (0,external_node_path_.join)(root, suite.folder), env, secrets: context.env, timeoutMs };
    const concurrency = settings.concurrency ?? context.concurrency;
    const replier = { name, mask: (0,secrets/* secretMasker */.c8)(context.env, 'message'), verbatim: settings.reply === 'promptfoo' };
    const lacks = (log) => suite.source.temporary && !installed && NOT_INSTALLED.test(log);
    const adviceFor = (log) => `${command ? folderAdvice(log, suite) : ''} ${lacks(log) ? SETUP_ADVICE : ''}`.trim();
    /** A conversation has a process to itself, so that the program can remember it, and nothing else. */
    function talk({ request, tag }, ask) {
        const observedCalls = () => observer.toolCallsSoFar(tag);
        return (0,conversation/* converse */.i)(request, { answer: (turn) => ask((0,answer/* sentCase */.Tk)(turn)), observedCalls }, context.llm);
    }
    if (command) {
        const protocol = { schema: lineSchema, example: '{"id": …, "output": …}', adviceFor };
        const lines = new exchange/* LineProgram */.p({ ...launch, command, onLog: printer() }, protocol, processes, concurrency);
        const read = (line, sent) => 'failure' in line ? line : (0,answer/* answerOf */.ut)(line.reply, sent, replier);
        return (trials) => {
            const single = trials.filter(({ request }) => !request.testCase.user);
            const asked = lines.ask(single.map(({ request }) => (0,answer/* sentCase */.Tk)(request.testCase))).reverse();
            return trials.map(async (trial) => {
                const { testCase } = trial.request;
                if (!testCase.user)
                    return read(await asked.pop(), (0,answer/* sentCase */.Tk)(testCase));
                const own = { env: { ...env, RUBRIC_GATE_TAG: trial.tag }, onLog: printer(trial) };
                return lines.alone(own, (ask) => talk(trial, async (sent) => read(await ask(sent), sent)));
            });
        };
    }
    const path = (0,external_node_path_.join)(root, (0,paths/* resolveInside */.LI)(suite.folder, file));
    const pool = new function_pool/* FunctionPool */.Z({ ...launch, root, file: path, export: settings.export, concurrency, adviceFor }, processes);
    function read(returned, sent, trial) {
        printer(trial)?.(returned.log && `${returned.log.trimEnd()}\n`);
        if ('failure' in returned)
            return { failure: returned.failure, message: returned.message };
        const { value, ms } = returned;
        return (0,answer/* answerOf */.ut)((0,answer/* isAnswer */.Tq)(value) ? value : { output: value }, sent, replier, ms);
    }
    return (trials) => trials.map(async (trial) => {
        const sent = (0,answer/* sentCase */.Tk)(trial.request.testCase);
        if (!trial.request.testCase.user)
            return read(await pool.call(sent, trial.tag), sent, trial);
        return pool.alone((call) => talk(trial, async (turn) => read(await call(turn, trial.tag), turn, trial)));
    });
}

;// CONCATENATED MODULE: ./src/targets/exposure.ts
// Base is rebuilt in head's job. It is exposed unless a short list of facts shows that nothing of head's reached it.
// A fact that cannot be observed is false.






/** Packages have a fact of their own. Settings such as `.env`, bytecode and logs are not made from head's files. */
const HARMLESS = ['packages', 'settings', 'litter'];
function throughJob({ suite, context }, head) {
    const edited = (0,workflow/* editedWorkflows */.QI)(suite.source, head);
    if (edited.length > 0)
        return `this change edits ${(0,core_text/* list */.p_)(edited)}`;
    if (!context.env.CI && !context.env.GITHUB_ACTIONS)
        return undefined;
    const work = (0,workflow/* workOfThisJob */.kV)(head, context.env);
    if (!work)
        return 'the gate cannot see what this job did before it';
    return work.length > 0 ? `the job has "${work[0]}" before the gate` : undefined;
}
function throughPackages({ suite, context }, head, site, opened) {
    const borrowed = (opened?.packages ?? []).filter((folder) => (0,external_node_fs_.existsSync)(folder) && !(0,process_python/* isInside */.FK)(site.root, (0,external_node_fs_.realpathSync)(folder)));
    const edited = context.runtime.once(['manifests'], () => (0,targets_packages/* editedManifests */.kg)(suite.source, head));
    const mayBorrow = borrowed.length > 0 || (!site.installed && (!opened || opened.unobserved));
    if (mayBorrow && edited.length > 0)
        return `base ran on head's packages, and this change edits ${(0,core_text/* list */.p_)(edited)}`;
    // No registry has these: a tool generated them, as Prisma does, or copied them from head's files.
    const own = context.runtime.once(['own packages'], () => (0,targets_packages/* ownPackages */.Sh)(head));
    const [made] = borrowed.filter((folder) => {
        const [name] = (0,targets_packages/* installedAt */.oX)(folder)[0] ?? [];
        return folder.includes('node_modules') && (0,process_python/* isInside */.FK)(head.root, (0,external_node_fs_.realpathSync)(folder)) && (!name || own.has(name));
    });
    return made && `base loaded node_modules/${(0,external_node_path_.basename)(made)}, which was made from head's files`;
}
function throughFiles({ suite, context }, head, site, opened) {
    const kinds = context.runtime.kindsOfIgnored(head.root);
    const ignored = [...kinds.keys()].filter((path) => !HARMLESS.includes(kinds.get(path)));
    const pathIn = (root, file) => (0,external_node_path_.relative)(root, file).replaceAll(external_node_path_.sep, '/');
    const under = (folders, path) => folders.some((folder) => `${path}/`.startsWith(`${folder}/`));
    for (const file of opened?.read ?? []) {
        const isUsers = (0,process_python/* isInside */.FK)(head.root, file);
        const path = pathIn(isUsers ? head.root : site.root, file);
        if (under(ignored, path) && (isUsers || under([...site.lent.keys()], path)))
            return `base opened ${path}, which git ignores`;
        if (isUsers && head.changesSince(suite.source).includes(path))
            return `base opened head's own ${path}`;
    }
    // A shell, a native module or a program in another language is seen only by the file system.
    for (const [path, wasRead] of site.lent) {
        const read = ignored.includes(path) && wasRead();
        if (read)
            return `base opened ${path}, which git ignores`;
        if (read === undefined && (!opened || opened.unobserved))
            return `base may have opened ${path}, which git ignores`;
    }
    // Base may also limp without what lies in or beside the user's checkout, and that no commit holds.
    const lacked = (opened?.missing ?? [])
        .map((file) => pathIn(site.root, file))
        .find((path) => {
        const isBeside = path.startsWith('../') && !/(^|\/)(node_modules|package\.json)(\/|$)/.test(path);
        const isLoose = isBeside || under(ignored, path) || (head.isUntracked(path) && !path.endsWith('.pyc'));
        return isLoose && (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(head.root, path)) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(site.root, path));
    });
    return lacked && `base looked for ${lacked}, which no commit holds`;
}
/** How head's work may have reached base so far, as a clause. */
function exposureOf(application, head, site, opened) {
    const { runtime } = application.context;
    if (runtime.headIsSetUp)
        return `base ran after head's "setup"`;
    return (runtime.once(['job'], () => throughJob(application, head) ?? '') ||
        (throughPackages(application, head, site, opened) ?? throughFiles(application, head, site, opened)));
}

;// CONCATENATED MODULE: ./src/targets/mid-run-edits.ts
// Head runs in the user's own checkout. If its files change meanwhile, the outputs are not those of the measured commit.



function stampOf(file) {
    const stats = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}
/** Notes how the inputs are now. The function that it returns names one that someone has edited since. */
function watchForEdits(root, inputs) {
    const stamps = new Map(Array.from(inputs, (path) => [(0,external_node_path_.join)(root, path), { path, stamp: stampOf((0,external_node_path_.join)(root, path)) }]));
    const index = (0,external_node_path_.resolve)(root, (0,git/* tryGit */.Ii)(root, ['rev-parse', '--git-path', 'index']) ?? '');
    const indexStamp = stampOf(index);
    return (opened) => {
        // After a git command any file may differ, also one that the program was not seen to open.
        const files = stampOf(index) === indexStamp ? (opened?.read ?? []) : [...stamps.keys()];
        const isEdited = (file) => stamps.has(file) && stamps.get(file)?.stamp !== stampOf(file);
        return stamps.get(files.find((file) => isEdited(file) && !opened?.written.includes(file)) ?? '')?.path;
    };
}

// EXTERNAL MODULE: ./src/core/values.ts
var values = __webpack_require__(14101);
// EXTERNAL MODULE: ./src/stats/numbers.ts
var numbers = __webpack_require__(57901);
;// CONCATENATED MODULE: ./src/calls/call-log.ts





/** A client that has read a stream's last event may answer its case before the provider has ended the reply. */
const ENDING_MS = 250;
function declaresTools({ request }) {
    return (0,values/* asList */.DD)(request.identity.body.tools ?? undefined).length > 0;
}
/** The calls of one trial, or those of a program that are tied to no trial. */
class CallLog {
    /** How much longer its calls took at the provider than they did here. Waiting out a failure makes it negative. */
    lagMs = 0;
    /** Whether its replies are replayed at the pace at which they were made. */
    paced = false;
    byRequest = new Map();
    standing = new Set();
    providerTime = 0;
    /** In order. A request that failed and was sent again is there once. */
    get calls() {
        return [...this.standing];
    }
    get size() {
        return this.standing.size;
    }
    add(request, family, answer) {
        const equal = (0,remember/* remember */.kY)(this.byRequest, request.hash, () => new Set());
        const failed = [...equal].find(({ reply }) => reply.ending === 'broken' || (reply.outage && reply.ending));
        for (const calls of failed ? [equal, this.standing] : [])
            calls.delete(failed);
        const taken = new Set([...equal].filter((call) => call.family === family).map((call) => call.occurrence));
        let occurrence = 0;
        while (taken.has(occurrence))
            occurrence++;
        const call = { request, family, occurrence, at: performance.now(), ...answer(occurrence) };
        for (const calls of [equal, this.standing])
            calls.add(call);
        return call;
    }
    /** Keeps the time that the calls would have taken, where those that overlap here would have overlapped there. */
    async time(reply, playing) {
        const started = performance.now() + this.lagMs;
        await playing;
        if (reply.ending !== 'whole')
            return;
        this.providerTime = Math.max(this.providerTime, started + reply.ms);
        this.lagMs = this.providerTime - performance.now();
    }
    /** Waits until the replies that have ended are charged and stored, and says what the calls come to. */
    async settle() {
        const { calls } = this;
        const ended = ({ reply }) => reply.ending !== undefined;
        const settled = (some) => Promise.all(some.map(({ reply }) => reply.settled));
        if (!calls.every(ended))
            await Promise.race([settled(calls), (0,promises_.setTimeout)(ENDING_MS)]);
        await settled(calls.filter(ended));
        const replayedAt = calls.find(({ reply }) => reply.epoch)?.at ?? Number.POSITIVE_INFINITY;
        return {
            failed: calls.find(({ reply }) => reply.outage),
            isReplayable: calls.every(({ key, reply }) => key && reply.ending === 'whole'),
            epochs: [...new Set(calls.map(({ reply }) => reply.epoch))],
            limit: calls.find(({ limit }) => limit)?.limit,
            declaresTools: calls.some(declaresTools),
            rejectedAfterReplay: calls.filter(({ reply, at }) => reply.isRejection && !reply.epoch && at > replayedAt),
        };
    }
    /** The figures that its replies show. A total is left out if any part of it is unknown. */
    shown(mask) {
        const answered = this.calls.filter(({ reply }) => !reply.isRejection);
        const readings = answered.map((call) => ({ call, ...(0,reading/* readReply */.Xw)((0,reading/* eventsIn */.pd)(mask(call.reply.body.toString()))) }));
        const total = (parts) => parts.length === 0 || parts.includes(undefined) ? undefined : (0,numbers/* sum */.cz)(parts);
        const last = readings.findLast(({ toolCalls }) => toolCalls);
        const withTools = readings.filter(({ call }) => declaresTools(call));
        const knowsTools = withTools.length > 0 && withTools.every(({ toolCalls }) => toolCalls);
        return {
            cost_usd: total(answered.map(({ reply }) => reply.costUsd)),
            tokens: total(readings.map(({ tokens }) => tokens && tokens.input + tokens.output)),
            model: last && (last.model || last.call.request.model),
            tool_calls: knowsTools ? readings.flatMap(({ toolCalls = [] }) => toolCalls) : undefined,
        };
    }
}

;// CONCATENATED MODULE: ./src/calls/credentials.ts



/** Headers and query parameters that carry a credential, whatever its variable is called. */
const CARRIERS = /^(authorization|(x-(goog-)?)?api-key|key|openai-(organization|project))$/;
/** A credential counts as the name of the variable that holds it, so a new key, or none, leaves a request the same. */
class Credentials {
    store;
    application;
    /** For each variable that is empty now, and whose value the application has sent before: a value to send in its place. */
    placeholders = {};
    holders = new Map();
    secrets;
    noted = new Set();
    constructor(env, store, application) {
        this.store = store;
        this.application = application;
        this.secrets = (0,secrets/* secretsIn */.VY)(env, 'message');
        for (const name of Object.keys(env).sort()) {
            let value = env[name]?.trim();
            // Variables that held one key get one placeholder, since either may be the one that is read.
            const first = value === '' && store.get(this.keyOf(name), schemas/* string */.YjP())?.value;
            if (first)
                value = this.placeholders[name] = `rubric-gate-placeholder-${(0,hash/* digest */.b)(first)}`;
            if (value)
                this.holders.set(value, [...(this.holders.get(value) ?? []), name]);
        }
    }
    /** A header or parameter as it counts in a request, and the variable that it came from, if it is a credential. */
    describe(name, value) {
        const credential = value.replace(/^bearer /i, '');
        const names = this.holders.get(credential) ?? [];
        const isCredential = CARRIERS.test(name) || this.secrets.has(credential) || names.some((held) => held in this.placeholders);
        if (!isCredential)
            return { shown: value };
        const [variable] = names;
        const scheme = value.slice(0, value.length - credential.length);
        return { shown: scheme + (variable ? `$${variable}` : `[hidden ${(0,hash/* digest */.b)(credential).slice(0, 8)}]`), variable };
    }
    /** Has later runs give a placeholder to this variable, and to any other with its value, when they are empty. */
    note(variable) {
        if (this.noted.has(variable))
            return;
        this.noted.add(variable);
        for (const name of [...this.holders.values()].find(([first]) => first === variable) ?? []) {
            if (!this.store.get(this.keyOf(name), schemas/* string */.YjP()))
                this.store.put(this.keyOf(name), variable);
        }
    }
    keyOf(name) {
        return (0,hash/* digest */.b)('credential/1', this.application, name);
    }
}

// EXTERNAL MODULE: ./src/calls/outlines.ts
var outlines = __webpack_require__(62310);
// EXTERNAL MODULE: ./src/calls/providers.ts
var providers = __webpack_require__(88067);
// EXTERNAL MODULE: ./src/llm/prices.ts
var prices = __webpack_require__(57853);
// EXTERNAL MODULE: ./src/llm/tokens.ts
var llm_tokens = __webpack_require__(26881);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/calls/reply.ts


/** A provider's reply, while it arrives or as it was stored. Base and head may both be listening to one. */
class Reply {
    /** Undefined until the provider has answered. */
    head;
    /** Times run from the start of the attempt that was answered. */
    chunks = [];
    /** `declined`: the application has to make this call itself. `broken`: it was cut off, by either end. */
    ending;
    /** The provider's latest failure, for as long as no later attempt has got past it. */
    outage;
    /** The run that stored it, if it was read from the store. */
    epoch;
    /** What it cost when it was made, if the price is known. */
    costUsd;
    /** Resolves once it has ended, and has been charged and stored. */
    settled = Promise.resolve();
    /** Aborted when the last listener has gone. */
    abandoned = new AbortController();
    listeners = 0;
    changes = new external_node_events_.EventEmitter().setMaxListeners(0);
    get ms() {
        return this.chunks.at(-1)?.ms ?? this.head?.ms ?? 0;
    }
    /** The provider rejected the request, as it does a prompt that is too long. That is for the application to handle. */
    get isRejection() {
        return !this.outage && (this.head?.status ?? 0) >= 400;
    }
    get body() {
        return Buffer.concat(this.chunks.map(({ bytes }) => bytes));
    }
    /** Wakes the listeners. Call it after each change. */
    changed() {
        this.changes.emit('change');
    }
    /** The relay's own answer, where the call is not to be made. No SDK tries a 400 again. */
    refuse(outage) {
        this.head = { status: 400, headers: { 'content-type': 'application/json' }, ms: 0 };
        this.chunks.push({ bytes: Buffer.from(JSON.stringify({ error: { message: outage.message } })), ms: 0 });
        this.outage = outage;
        this.ending = 'whole';
        this.changed();
    }
    /** Passes it on as it arrives, and no faster than `speed` times the pace at which it first came. */
    async play(response, speed) {
        const started = performance.now();
        const reach = async (ms) => {
            const wait = started + ms / speed - performance.now();
            if (wait >= 1)
                await (0,promises_.setTimeout)(wait, undefined, { ref: false });
        };
        const until = async (isReady) => {
            while (!isReady() && !this.ending && !response.closed)
                await (0,external_node_events_.once)(this.changes, 'change');
        };
        this.listeners++;
        response.once('close', () => {
            if (--this.listeners === 0)
                this.abandoned.abort();
            this.changed();
        });
        await until(() => this.head);
        if (!this.head)
            return;
        await reach(this.head.ms);
        response.writeHead(this.head.status, this.head.headers);
        // Most bodies come with their head, and one write is quicker than three.
        await (0,promises_.setImmediate)();
        if (this.chunks.length === 0 || speed === 1)
            response.flushHeaders();
        for (let next = 0; !response.closed; next++) {
            await until(() => this.chunks[next]);
            const chunk = this.chunks[next];
            if (!chunk)
                break;
            await reach(chunk.ms);
            response.write(chunk.bytes);
        }
        if (this.ending === 'whole')
            response.end();
        else
            response.socket?.end();
    }
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
;// CONCATENATED MODULE: ./src/calls/stored-replies.ts





const storedSchema = schemas/* object */.Ikc({
    head: schemas/* object */.Ikc({ status: schemas/* number */.aig(), headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()), ms: schemas/* number */.aig() }),
    /** Deflated, in base64: a stream spends some 200 bytes on each token. */
    body: schemas/* base64 */.K39(),
    /** When each chunk came, and its size. */
    chunks: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* number */.aig(), schemas/* number */.aig()])),
    costUsd: schemas/* number */.aig().optional(),
});
const LARGEST_REPLY = 8 * 2 ** 20;
/** Others may name the account, or hold a cookie. */
const KEPT_HEADERS = /^(content-type|(x-)?request-id)$/;
const JSON_STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
/** No JSON text holds a raw NUL. */
const MARK = '\0';
/** Shorter strings are names and settings. */
const SHORTEST_PASSAGE = 16;
function passagesIn(value) {
    if (typeof value === 'string')
        return value.length >= SHORTEST_PASSAGE ? [value] : [];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(passagesIn) : [];
}
/** Some APIs repeat the instructions and tools in each reply. The store holds only their places in the request. */
function withoutEchoes(text, request) {
    const places = new Map(passagesIn(request.identity.body).map((passage, place) => [passage, place]));
    return text.replace(JSON_STRING, (written) => {
        const place = written.length > SHORTEST_PASSAGE ? places.get((0,json/* parseJson */.qF)(written)) : undefined;
        return place === undefined ? written : `${MARK}${place}${MARK}`;
    });
}
function withEchoes(text, request) {
    const passages = passagesIn(request.identity.body);
    return text
        .split(MARK)
        .map((piece, index) => (index % 2 ? JSON.stringify(passages[Number(piece)]) : piece))
        .join('');
}
/** A reply that is not text is left out, and so is one that would crowd the judgements out of the store. */
function storeReply(store, key, request, reply, mask) {
    const { head, body, costUsd } = reply;
    if (!head || body.length > LARGEST_REPLY || !(0,external_node_buffer_.isUtf8)(body) || body.includes(MARK))
        return;
    const headers = Object.fromEntries(Object.entries(head.headers).filter(([name]) => KEPT_HEADERS.test(name)));
    store.put(key, {
        head: { ...head, headers },
        body: (0,external_node_zlib_.deflateSync)(mask(withoutEchoes(body.toString(), request))).toString('base64'),
        chunks: reply.chunks.map(({ ms, bytes }) => [ms, bytes.length]),
        costUsd,
    });
}
function storedReply(store, key, request) {
    const stored = store.get(key, storedSchema);
    if (!stored)
        return undefined;
    const { head, body, chunks, costUsd } = stored.value;
    const bytes = Buffer.from(withEchoes((0,external_node_zlib_.inflateSync)(Buffer.from(body, 'base64')).toString(), request));
    const reply = new Reply();
    let start = 0;
    for (const [index, [ms, size]] of chunks.entries()) {
        // An echo may now be spelt with other escapes, so the last chunk takes whatever is left.
        reply.chunks.push({ ms, bytes: bytes.subarray(start, index < chunks.length - 1 ? start + size : undefined) });
        start += size;
    }
    return Object.assign(reply, { head, costUsd, ending: 'whole', epoch: stored.epoch });
}

// EXTERNAL MODULE: ./src/http/fetch.ts
var fetch = __webpack_require__(50576);
// EXTERNAL MODULE: ./src/llm/call-error.ts
var call_error = __webpack_require__(74136);
// EXTERNAL MODULE: ./src/core/long-integers.ts
var long_integers = __webpack_require__(565);
;// CONCATENATED MODULE: ./src/calls/request.ts





/** These describe one connection, and are not passed on to the next. */
const HOP_HEADERS = /^(host|connection|keep-alive|expect|te|upgrade|transfer-encoding|content-(length|encoding)|accept-encoding|proxy-.*|x-rubric-gate-.*)$/;
/** What an SDK or a tracer changes by itself. Any other header counts, so an unknown one costs a call and hides nothing. */
const INCIDENTAL_HEADERS = /^(accept|accept-language|user-agent|sec-fetch-.*|x-stainless-.*|x-goog-api-client|idempotency-key|x-(client-)?request-id|traceparent|tracestate|baggage|sentry-trace)$/;
/** The model reads these objects as text, so the order of their keys counts. */
const READ_IN_ORDER = ['properties', 'input', 'args', 'response'];
function withSortedKeys(value) {
    if (Array.isArray(value))
        return value.map(withSortedKeys);
    if (!(0,values/* isFields */.Ce)(value))
        return value;
    const inner = (key) => READ_IN_ORDER.includes(key) && (0,values/* isFields */.Ce)(value[key]) ? value[key] : withSortedKeys(value[key]);
    return Object.fromEntries(Object.keys(value)
        .sort()
        .map((key) => [key, inner(key)]));
}
/** Undefined for a request that names no model: other services have paths such as /messages too. */
function readRequest(url, received, bytes, known) {
    const text = bytes.toString();
    const parsed = (0,json/* parseJson */.qF)(text);
    if (!(0,values/* isFields */.Ce)(parsed) || (0,values/* nestsTooDeep */.qK)(parsed))
        return undefined;
    const model = typeof parsed.model === 'string' ? parsed.model : (0,providers/* modelInPath */.c4)(url);
    if (!model)
        return undefined;
    const credentials = [];
    const counted = ([name, value]) => {
        const { shown, variable } = known.describe(name, value);
        if (variable)
            credentials.push(variable);
        return [name, name === 'content-type' ? value.replace(/; ?charset=utf-8$/i, '') : shown];
    };
    const passed = Object.entries(received).flatMap(([name, value]) => HOP_HEADERS.test(name) ? [] : [[name, String(value)]]);
    const query = [...url.searchParams].map((pair) => counted(pair).join('=')).join('&');
    const exact = (0,long_integers/* exactJson */.ip)(text, parsed);
    const identity = {
        address: `${url.origin}${url.pathname}${query && `?${query}`}`,
        headers: Object.fromEntries(passed
            .filter(([name]) => !INCIDENTAL_HEADERS.test(name))
            .map(counted)
            .sort()),
        body: withSortedKeys(exact ? (0,long_integers/* withDigits */.hN)(exact) : parsed),
    };
    return { url, headers: Object.fromEntries(passed), bytes, model, identity, hash: (0,hash/* digest */.b)(identity), credentials };
}

;// CONCATENATED MODULE: ./src/calls/upstream.ts
// Makes an application's call at its real address, and waits out the provider's failures.









/** Ten attempts outlast a limit that is counted by the minute. */
const upstream_ATTEMPTS = { throttled: 10, failing: 5 };
const LONGEST_RETRY_AFTER_MS = 300_000;
/** This many calls in a row that fail every attempt show that the provider is down. Later calls get one attempt. */
const FAILURES_TO_GIVE_UP = 5;
/** Node's codes for a TLS handshake that failed. The application may trust, or hold, a certificate that we do not. */
const TLS_FAILURE = /CERT|^ERR_(SSL|TLS)_|^UNABLE_TO_/;
/** The provider's own failures, as it names them inside a reply that began with 200. */
const FAILURE_TYPES = ['api_error', 'overloaded_error', 'rate_limit_error', 'rate_limit_exceeded', 'server_error'];
function outageAt({ url }, what, remedy) {
    return { failure: 'error', message: `The application's model provider, ${url.host}, ${what}. ${remedy}` };
}
function lostConnection(request, cause) {
    const remedy = 'Run again when it is back. If it is up, check the address, HTTPS_PROXY and NO_PROXY.';
    return outageAt(request, `could not be reached (${cause})`, remedy);
}
/** Undefined for a status that is the application's to handle. */
function failureIn(request, { status, headers }, text) {
    const [body] = (0,reading/* eventsIn */.pd)(text);
    const { code, type, message } = (0,protocol/* readError */.lS)(body);
    // Anthropic gives spent credit, and xAI a wrong key, the status of a bad request.
    const signs = `${code} ${type} ${status === 400 ? message : ''}`;
    const failed = (what, remedy, attempts = 1) => {
        return { outage: outageAt(request, `${what} (HTTP ${status})`, remedy), attempts, status, headers, text };
    };
    if (status === 402 || call_error/* SPENT */.n6.test(signs)) {
        return failed('says that the quota or credit is spent', 'Add credit, then run again.');
    }
    // Gemini refuses a key with 400, and OpenRouter's moderation refuses a prompt with 403.
    const refusesKey = status === 401 || call_error/* BAD_KEY */.mC.test(signs) || (0,values/* valueAt */.fK)(body, ['error', 'details', 0, 'reason']) === 'API_KEY_INVALID';
    if (refusesKey || (status === 403 && !(0,values/* valueAt */.fK)(body, ['error', 'metadata', 'flagged_input']))) {
        const [variable] = request.credentials;
        const remedy = variable ? `Set ${variable} to a valid key.` : 'Check which variable the application reads it from.';
        return failed('refused its key', remedy);
    }
    if (status !== 408 && status !== 429 && status < 500)
        return undefined;
    const mayPass = (0,http_retry/* isTransient */.dg)(status) && headers.get('x-should-retry') !== 'false';
    const attempts = mayPass ? upstream_ATTEMPTS[status === 429 ? 'throttled' : 'failing'] : 1;
    return status === 429
        ? failed('keeps refusing calls over its rate limit', "Run again later, or lower the target's concurrency.", attempts)
        : failed('keeps failing', 'Run again when the service is back.', attempts);
}
function reportsFailure(event) {
    const error = event.error ?? (0,values/* valueAt */.fK)(event, ['response', 'error']) ?? (0,values/* valueAt */.fK)(event, ['choices', 0, 'error']);
    const { code, type } = (0,protocol/* readError */.lS)(error ?? (event.type === 'error' ? event : {}));
    return (0,http_retry/* isTransient */.dg)(Number(code)) || FAILURE_TYPES.includes(code) || FAILURE_TYPES.includes(type);
}
function passedHeaders(headers) {
    return Object.fromEntries([...headers].filter(([name]) => !HOP_HEADERS.test(name)));
}
class Upstream {
    fetch;
    providers = new Map();
    loaded;
    /** `env` names the proxy. How long a call may take is for the application to say. */
    constructor(env) {
        this.fetch = (0,fetch/* proxiedFetch */.iR)(env, Number.POSITIVE_INFINITY);
    }
    /** Fills `reply` in as it arrives, but for its ending, which is returned. Never rejects. */
    async send(request, reply) {
        const { signal } = reply.abandoned;
        const provider = (0,remember/* remember */.kY)(this.providers, request.url.origin + request.model, () => ({
            answers: 0,
            failuresInARow: 0,
            resumesAt: 0,
        }));
        // Loading the HTTP client must not count in the first reply's time.
        this.loaded ??= this.fetch('data:,').catch(() => { });
        await this.loaded;
        for (let attempts = 1; !signal.aborted; attempts++) {
            const { answers } = provider;
            const failed = await this.attempt(request, reply);
            if (typeof failed === 'string') {
                if (reply.head)
                    Object.assign(provider, { answers: provider.answers + 1, failuresInARow: 0 });
                return failed;
            }
            const asked = (0,http_retry/* retryAfterMs */.Vs)(failed.headers, failed.text) ?? 0;
            const isDown = provider.failuresInARow >= FAILURES_TO_GIVE_UP || asked > LONGEST_RETRY_AFTER_MS;
            if (attempts >= failed.attempts || isDown) {
                provider.failuresInARow++;
                reply.outage = failed.outage;
                const headers = { ...passedHeaders(failed.headers), 'x-should-retry': 'false' };
                reply.head = { status: failed.status, headers, ms: 0 };
                reply.chunks.push({ bytes: Buffer.from(failed.text), ms: 0 });
                return 'whole';
            }
            provider.resumesAt = Math.max(provider.resumesAt, Date.now() + asked);
            const wait = Math.max(provider.resumesAt - Date.now(), 0) + (0,http_retry/* backoffMs */.jo)(attempts);
            // If the application gives up during the wait, this is why.
            reply.outage = { ...failed.outage, retryAt: Date.now() + wait };
            await (0,promises_.setTimeout)(wait, undefined, { signal }).catch(() => { });
            // A rate limit that lets other calls through will let this one through in its turn.
            if (failed.status === 429 && provider.answers > answers)
                attempts = Math.min(attempts, upstream_ATTEMPTS.failing);
        }
        return 'broken';
    }
    async attempt(request, reply) {
        const { signal } = reply.abandoned;
        const started = performance.now();
        const elapsed = () => Math.round(performance.now() - started);
        const { url, headers, bytes: body } = request;
        try {
            const response = await this.fetch(url.href, { method: 'POST', headers, body, signal, redirect: 'manual' });
            const { status } = response;
            const text = status >= 300 ? await response.text() : undefined;
            // Clients differ in whether they follow a redirect, and in what they send on.
            if (status >= 300 && status < 400)
                return 'declined';
            const failed = text !== undefined && failureIn(request, response, text);
            if (failed)
                return failed;
            reply.outage = undefined;
            reply.head = { status, headers: passedHeaders(response.headers), ms: elapsed() };
            reply.changed();
            for await (const chunk of text === undefined ? (response.body ?? []) : [text]) {
                reply.chunks.push({ bytes: Buffer.from(chunk), ms: elapsed() });
                reply.changed();
            }
        }
        catch (error) {
            if (signal.aborted)
                return (0,reading/* hasClosed */.J7)(reply.body.toString()) ? 'whole' : 'broken';
            const outage = lostConnection(request, (0,fetch/* causeOf */.rl)(error));
            if (reply.head) {
                reply.outage = { ...outage, retryAt: Date.now() };
                return 'broken';
            }
            if (TLS_FAILURE.test((0,fetch/* causeOf */.rl)(error)))
                return 'declined';
            return { outage, attempts: upstream_ATTEMPTS.failing, status: 502, headers: new Headers(), text: outage.message };
        }
        if (reply.head.status < 300 && (0,reading/* eventsIn */.pd)(reply.body.toString()).some(reportsFailure)) {
            reply.outage = { ...outageAt(request, 'failed while it answered', 'Run again.'), retryAt: Date.now() };
        }
        return 'whole';
    }
}

;// CONCATENATED MODULE: ./src/calls/replies.ts
// The same request gets the same reply: from the store, from the other side's call, or else from the provider.










/** Fast, and yet slow enough that calls which overlapped still do, and end in the same order. */
const REPLAY_SPEED = 50;
/** Each reply that is paced has to be this much slower than the last, so that only a few are. */
const SLOWER = 1.1;
class Replies {
    sources;
    credentials;
    upstream;
    mask;
    slowest = { call: 0, trial: 0 };
    prices;
    constructor(sources, credentials) {
        this.sources = sources;
        this.credentials = credentials;
        this.upstream = new Upstream(sources.env);
        this.mask = (0,secrets/* secretMasker */.c8)(sources.env, 'output');
    }
    /** With no `key`, the reply is made for this call alone. */
    to(request, key) {
        const { relay, store } = this.sources;
        const arriving = key ? relay.arriving.get(key) : undefined;
        if (arriving && (arriving.ending === 'whole' || !arriving.abandoned.signal.aborted))
            return arriving;
        const stored = key && storedReply(store, key, request);
        if (stored)
            return stored;
        const reply = new Reply();
        if (key)
            relay.arriving.set(key, reply);
        reply.settled = this.make(request, reply, key).finally(() => {
            if (key && relay.arriving.get(key) === reply)
                relay.arriving.delete(key);
        });
        return reply;
    }
    /** The slowest call and the slowest trial are replayed at their own pace, so that a timeout that is too short shows. */
    speedOf({ reply, key }, log) {
        if (!reply.epoch || this.sources.rehearses)
            return Number.POSITIVE_INFINITY;
        const isSlowest = (kind, ms = 0) => {
            if (ms <= this.slowest[kind] * SLOWER)
                return false;
            this.slowest[kind] = ms;
            return true;
        };
        if (log.size === 1) {
            log.paced ||= isSlowest('trial', this.sources.store.get((0,hash/* digest */.b)('duration', key), schemas/* number */.aig())?.value);
        }
        return isSlowest('call', reply.ms) || log.paced ? 1 : REPLAY_SPEED;
    }
    /** For calls that led to an answer. A rejection is stored only now, so that one which caused a crash is not repeated. */
    keep({ calls }, isTrial) {
        const { store } = this.sources;
        const made = calls.filter(({ reply }) => !reply.epoch);
        for (const { key, request, reply } of made) {
            if (key && reply.isRejection && !store.get(key, schemas/* unknown */.L5J()))
                storeReply(store, key, request, reply, this.mask);
        }
        if (isTrial && calls[0]?.key && calls.length > 1 && made.length === calls.length) {
            const duration = calls.reduce((ms, { reply }) => ms + reply.ms, 0);
            store.put((0,hash/* digest */.b)('duration', calls[0].key), duration);
        }
    }
    async make(request, reply, key) {
        const { store, account, price, rehearses } = this.sources;
        if (rehearses)
            return reply.refuse({ failure: 'not_stored', message: 'This request has no stored reply.' });
        const empty = request.credentials.find((variable) => variable in this.credentials.placeholders);
        if (empty) {
            const message = `The application made a model request that has no stored reply, and ${empty} is empty. Run again with that key set.`;
            return reply.refuse({ failure: 'no_key', message });
        }
        const priced = (tokens, model) => (0,prices/* costOf */.ho)(tokens, { role: 'target', model: request.model, messages: [], price }, request.url.href, model)
            // The table rejects counts that do not add up.
            .catch(() => null);
        const input = Math.ceil((0,llm_tokens/* tokensIn */.gF)([{ content: request.bytes.toString() }]));
        const charge = await account.reserveRequest(request.model, () => priced({ input, output: 0 }));
        if ('failure' in charge)
            return reply.refuse(charge);
        // Loading the price table would otherwise hold up the first replies, and count in their time.
        this.prices ??= priced({ input, output: 0 });
        await this.prices;
        reply.ending = await this.upstream.send(request, reply);
        reply.changed();
        // The application gets the end of its reply before any of this work is done.
        await (0,promises_.setImmediate)();
        if (!reply.head || reply.head.status >= 300)
            return charge();
        const text = reply.body.toString();
        const events = (0,reading/* eventsIn */.pd)(text);
        const { tokens, model } = (0,reading/* readReply */.Xw)(events);
        // A stream that was not asked for its usage gives none, and has about a token an event. The budget needs a figure.
        const charged = tokens ?? { input, output: events.length };
        const costUsd = await priced(charged, model || undefined);
        charge(charged, costUsd);
        reply.costUsd = (tokens && costUsd) ?? undefined;
        for (const variable of request.credentials)
            this.credentials.note(variable);
        const isStream = reply.head.headers['content-type']?.includes('event-stream');
        const isWhole = reply.ending === 'whole' && !reply.outage && (isStream ? (0,reading/* hasClosed */.J7)(text) : events.length > 0);
        if (key && isWhole)
            storeReply(store, key, request, reply, this.mask);
    }
}

;// CONCATENATED MODULE: ./src/calls/observer.ts









function isProxyOf(env, proxy) {
    const hostOf = (address = '') => {
        const whole = address.includes('://') ? address : `http://${address}`;
        return URL.canParse(whole) && new URL(whole).host;
    };
    return Object.entries(env).some(([name, value]) => /^https?_proxy$/i.test(name) && hostOf(value) === hostOf(proxy));
}
class Observer {
    options;
    /** Calls from a command, from `setup`, from a child process, or while a function's file loads. */
    untied = new CallLog();
    open = new Map();
    credentials;
    replies;
    outlines;
    opened = 0;
    /** When an untied call was last replayed faster than it was made. */
    hurriedAt = Number.NEGATIVE_INFINITY;
    constructor(options) {
        this.options = options;
        this.credentials = new Credentials(options.jobEnv, options.store, options.application);
        this.replies = new Replies(options, this.credentials);
        this.outlines = new outlines/* Outlines */._(options.store, options.relay);
        this.untied.paced = options.timed ?? false;
        options.onLog?.(this.untied);
    }
    /** What the program's environment needs, beside the preload. */
    async variables() {
        const { relay, replay } = this.options;
        const address = await relay.admit((call, response) => this.answer(call, response));
        return {
            ...(replay !== false && this.credentials.placeholders),
            RUBRIC_GATE_RELAY: address,
            RUBRIC_GATE_FAMILY: undefined,
        };
    }
    /** Gives the tag that the trial's calls are to carry. */
    begin(trial) {
        const tag = String(++this.opened);
        this.open.set(tag, { ...trial, logs: new Map() });
        return tag;
    }
    /** The tool calls that the replies to an open trial show so far, if they show any list of them. */
    async toolCallsSoFar(tag) {
        const log = this.open.get(tag)?.logs.get(tag);
        await log?.settle();
        return this.hasUntied && (await this.untied.settle()).declaresTools
            ? undefined
            : log?.shown(this.replies.mask).tool_calls;
    }
    /** The program has answered the trial, or failed to. */
    async end(tag) {
        const { logs, nearby, ...trial } = this.open.get(tag);
        const log = [...logs.values()].at(-1) ?? new CallLog();
        const times = { endedAt: performance.now(), hurriedAt: this.hurriedAt };
        const settled = await log.settle();
        this.open.delete(tag);
        this.options.onLog?.(log, trial);
        // A queue that cases share can give one's call another's tag, and a circuit breaker makes none at all.
        return { log, settled, outage: settled.failed?.reply.outage ?? (log.size === 0 ? nearby : undefined), ...times };
    }
    get hasUntied() {
        return this.untied.size > 0;
    }
    /** What the untied calls come to, so far. */
    async settleUntied(answered) {
        const settled = await this.untied.settle();
        if (answered)
            this.replies.keep(this.untied, false);
        return { ...settled, list: this.outlines.list(this.untied.calls) };
    }
    /** The answer with what its calls show. What the application says itself stands, but for the time that replay saved. */
    complete(answer, { log, settled, endedAt, hurriedAt }, untied) {
        if (log.size === 0 && !untied)
            return answer;
        this.replies.keep(log, true);
        const { tool_calls, ...figures } = log.shown(this.replies.mask);
        const lacksTools = !answer.messages && !answer.tool_calls && !untied?.declaresTools;
        const { latency_ms: measured } = answer;
        const isTimed = measured !== undefined && hurriedAt < endedAt - measured;
        const requests = log.calls.map(({ request }) => request.hash);
        const { epoch } = this.options.store;
        const epochs = [...settled.epochs, ...(untied?.epochs ?? [])].map((made = epoch) => made).sort();
        const calls = {
            requests,
            untied: untied?.list,
            // Calls that overlap may arrive in any order.
            sent: settled.isReplayable && (untied?.isReplayable ?? true) ? (0,hash/* digest */.b)(requests.toSorted(), untied?.list) : undefined,
            replayed: epochs.includes(epoch) ? undefined : epochs.at(-1),
            limit: settled.limit ?? untied?.limit,
        };
        const completed = {
            ...figures,
            ...answer,
            ...(lacksTools && tool_calls && { tool_calls }),
            latency_ms: isTimed ? Math.max(0, Math.round(measured + log.lagMs)) : undefined,
            calls,
        };
        return Object.fromEntries(Object.entries(completed).filter(([, value]) => value !== undefined));
    }
    async answer(call, response) {
        const { env, replay } = this.options;
        const url = new URL(call.url);
        const request = readRequest(url, call.headers, call.bytes, this.credentials);
        if (!request)
            return 'declined';
        const tag = call.tag ?? '';
        const trial = this.open.get(tag.replace(/#.*/, ''));
        const log = trial ? (0,remember/* remember */.kY)(trial.logs, tag, () => new CallLog()) : this.untied;
        // An untied call may be any open trial's, and a retry must be independent of every other trial.
        const possible = trial ? [trial] : [...this.open.values()];
        const isFirst = possible.every(({ sample }) => sample === '');
        const limit = replay === false ? undefined : (0,providers/* replayLimit */.VM)(url, request.identity.body, replay === true);
        const mayReplay = replay !== false && !limit && (trial || isFirst) && !possible.some(({ live }) => live);
        const logged = log.add(request, trial ? '' : call.family, (occurrence) => {
            if (call.own || (call.proxy && !isProxyOf(env, call.proxy))) {
                return { reply: Object.assign(new Reply(), { ending: 'declined' }) };
            }
            const key = mayReplay ? (0,hash/* digest */.b)('reply/1', trial?.caseId, trial?.sample, request.hash, occurrence) : undefined;
            return { key, limit, reply: this.replies.to(request, key) };
        });
        const { reply } = logged;
        const speed = this.replies.speedOf(logged, log);
        await log.time(reply, reply.play(response, speed));
        if (!trial && reply.epoch && speed > 1)
            this.hurriedAt = performance.now();
        if (reply.outage)
            for (const other of this.open.values())
                other.nearby = reply.outage;
        this.outlines.add(request, isFirst);
        if (reply.ending !== 'declined')
            return undefined;
        logged.limit = { cause: 'connection', host: url.host };
        return 'declined';
    }
}

// EXTERNAL MODULE: ./src/core/package-file.ts
var package_file = __webpack_require__(49542);
;// CONCATENATED MODULE: ./src/process/preload.ts


/**
 * Has every Node and Python program that inherits these variables load `runners/preload` before its own code. The
 * preload does nothing until RUBRIC_GATE_OPENED or RUBRIC_GATE_RELAY is set too.
 */
function withPreload(env) {
    const option = `--require ${JSON.stringify((0,package_file/* packageFile */.n)('runners', 'preload', 'node.cjs'))}`;
    return {
        ...env,
        NODE_OPTIONS: [option, env.NODE_OPTIONS].filter(Boolean).join(' '),
        PYTHONPATH: [(0,package_file/* packageFile */.n)('runners', 'preload'), env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter),
    };
}

;// CONCATENATED MODULE: ./src/targets/relayed.ts



function limitsLatency({ gate, checks, cases }) {
    const all = [...checks, ...cases.flatMap((testCase) => testCase.checks ?? [])];
    return gate.max_rise.latency_ms !== undefined || all.some(({ type }) => type === 'latency');
}
/** What follows a program's model calls, and `relayed`, which gives its environment what sends them there. */
async function observerOf({ suite, settings, context, variables }, { rehearses = false } = {}) {
    const { name, store, llm, runtime } = context;
    const job = (0,environment/* programEnvironment */.yE)(context.env);
    const observer = new Observer({
        application: name,
        relay: runtime.relay,
        store,
        account: llm.account(name),
        env: { ...job, ...variables },
        jobEnv: Object.fromEntries(Object.entries(job).filter(([variable]) => !(variable in (settings.env ?? {})))),
        replay: settings.replay,
        price: settings.price,
        timed: limitsLatency(suite),
        rehearses,
        onLog: (log, trial) => runtime.traces?.of(suite.file, trial).attempts.push(log),
    });
    // A suite that sets this to nothing has its calls made directly.
    const added = variables.RUBRIC_GATE_RELAY === '' ? {} : await observer.variables();
    return { observer, relayed: (env) => ({ ...withPreload(env), ...added }) };
}

;// CONCATENATED MODULE: ./src/targets/unfetched.ts
// A submodule or an LFS file that nothing fetches is missing on both sides, so a change to it would go unmeasured.






/** By Git LFS's specification. */
const POINTER = { bytes: 1024, start: 'version https://git-lfs.github.com/spec/' };
function isPointer(file) {
    const stats = (0,paths/* lstatOrNone */.u3)(file);
    return Boolean(stats?.isFile() && stats.size < POINTER.bytes && (0,external_node_fs_.readFileSync)(file, 'utf8').startsWith(POINTER.start));
}
/** Why there is no output, if the change edits one that the program may have used. `root` is where it ran. */
function unfetchedInput({ suite, inputs, context }, root, opened) {
    const { runtime } = context;
    const isSubmodule = (path) => suite.source.entries().get(path)?.mode === git/* SUBMODULE */.NG;
    const unfetched = runtime.once(['unfetched', root], () => (runtime.base ? suite.source.changesSince(runtime.base) : []).filter((path) => isSubmodule(path) ? (0,ignored/* filesAt */.Tl)((0,external_node_path_.join)(root, path)).next().done : isPointer((0,external_node_path_.join)(root, path))));
    const isUsed = (path) => inputs.narrow ||
        !opened ||
        opened.unobserved ||
        [...opened.read, ...opened.missing].some((file) => (0,process_python/* isInside */.FK)((0,external_node_path_.join)(root, path), file));
    const used = unfetched.find((path) => inputs.watches(path) && isUsed(path));
    if (!used)
        return undefined;
    const option = isSubmodule(used) ? 'submodules' : 'lfs';
    return `This change edits ${used}, which the job has not fetched. Give the checkout step "${option}: true". If the application does not use it, leave it out of "inputs".`;
}

;// CONCATENATED MODULE: ./src/targets/session.ts
// A program at its site, with the files that it opens and its model calls in view.












function trialOf(request) {
    return { caseId: request.testCase.id, sample: request.draw.sample, request };
}
/**
 * Throws when the side cannot be set up. `onOpened` is told of the repository's files that an answer may rest on.
 * `sample` names the trial that it is opened for.
 */
async function openSession(application, onOpened, sample) {
    const { suite, inputs, context } = application;
    const { source } = suite;
    const { head, runtime } = context;
    const { observer, relayed } = await observerOf(application);
    const setup = observer.begin({ caseId: '', sample });
    const site = await openSite({ ...application, relayed }).catch(async (error) => {
        const outage = (await observer.untied.settle()).failed?.reply.outage;
        throw outage ? new errors/* RunError */.e4(outage.message) : error;
    });
    await observer.end(setup);
    const isUsersOwn = site.root === source.root;
    // Base may look beside its checkout, or into the user's.
    const watched = isUsersOwn ? [site.root] : [(0,external_node_path_.dirname)(site.root), source.root];
    const files = new OpenedFiles((0,external_node_path_.join)(runtime.temporaryFolder(), 'log'), watched);
    const counted = [...inputs.files().keys(), ...inputs.unlisted().keys()];
    const editedInput = watchForEdits(source.root, isUsersOwn ? counted : []);
    const ask = asker(application, { ...site, env: { ...relayed(site.env), ...files.env } }, observer);
    /** What holds for every answer that has arrived so far. */
    function observe() {
        const opened = files.seen();
        const edited = editedInput(opened);
        const message = edited
            ? `${edited} changed while the target was running, so its outputs belong to no one version. Run it again.`
            : unfetchedInput(application, site.root, opened);
        if (message)
            return { made: { failure: 'error', message } };
        const written = new Set(opened?.written);
        const read = (opened?.read ?? []).filter((file) => !written.has(file));
        const paths = read.map((file) => (0,external_node_path_.relative)(site.root, file).replaceAll(external_node_path_.sep, '/'));
        onOpened(paths.filter((path) => source.entries().has(path)));
        return { exposure: head && exposureOf(application, head.source, site, opened) };
    }
    const observed = (0,batch/* batched */.QE)(async (answers) => {
        const seen = observe();
        return answers.map((made) => ({ made, ...seen }));
    });
    return {
        produce(requests) {
            return observeTrials(observer, requests.map(trialOf), ask).map((made) => made.then(observed));
        },
        async rehearse(testCase) {
            const apart = await observerOf(application, { rehearses: true });
            const askApart = asker(application, { ...site, env: apart.relayed(site.env) }, apart.observer);
            return requestsOf(apart.observer, trialOf({ testCase, draw: { sample: '', storedOnly: true } }), askApart);
        },
        packages: () => (files.seen()?.packages ?? []).flatMap(targets_packages/* installedAt */.oX),
    };
}

// EXTERNAL MODULE: ./src/targets/stored.ts + 1 modules
var stored = __webpack_require__(73853);
;// CONCATENATED MODULE: ./src/targets/variables.ts


/** Files from which a local action, or a tool such as mise or direnv, sets a job's variables. */
const VARIABLE_FILES = ['**/{mise.toml,.mise.toml,.envrc,.env,.env.*,*.env,action.yml}'];
const ASSIGNMENT = /\b(\w+) ?= ?["']?([^\s"']+)/g;
const isComputed = (value) => value.includes('$');
function assignmentsIn(source, files) {
    return files.flatMap((file) => {
        const inScripts = [...source.text(file).matchAll(ASSIGNMENT)].map(([, name = '', value = '']) => [name, value]);
        return [...(0,workflow/* variablesIn */.DF)(source, file), ...inScripts].map(([name = '', value = '']) => ({ name, value, file }));
    });
}
/** The variables that have another value in this job than they would in base's. */
function editedVariables(base, head, env) {
    const files = [...(0,workflow/* editedWorkflows */.QI)(base, head), ...head.changesSince(base).filter((0,paths/* matcher */.jN)(VARIABLE_FILES))];
    const [before, after] = [assignmentsIn(base, files), assignmentsIn(head, files)];
    const notIn = (others) => (one) => !others.some(({ name, value }) => name === one.name && value === one.value);
    const [dropped, added] = [before.filter(notIn(after)), after.filter(notIn(before))];
    const set = added
        .filter(({ name, value }) => env[name] === value || (isComputed(value) && env[name] !== undefined))
        .map(({ name, file }) => {
        const old = [...dropped, ...before].find((one) => one.name === name)?.value;
        const isKnown = old === undefined ? !added.some((one) => one.name === name && isComputed(one.value)) : !isComputed(old);
        return { name, file, onBase: isKnown ? old : env[name] };
    });
    // One that is gone from another workflow was never this job's.
    const unset = dropped
        .filter(({ name, file }) => env[name] === undefined && (0,workflow/* jobsThatRunGate */.Gl)(base).some((job) => job.file === file))
        .map(({ name, value, file }) => {
        const renamed = added.find((one) => one.value === value)?.name ?? '';
        return { name, file, onBase: isComputed(value) ? env[renamed] : value };
    });
    return [...set, ...unset];
}

;// CONCATENATED MODULE: ./src/targets/program.ts
// Targets that run the repository's own code: a command or a function.












function variablesEditedBy(base, head, { runtime, env }) {
    return runtime.once(['variables', base.commit()], () => editedVariables(base, head, env));
}
/** What a change does to a program while it leaves the content of every input as it was. */
function hiddenChanges(base, head, inputs, context) {
    const modes = context.runtime.once(['modes'], () => head.modesUnlike(base)).filter(([path]) => inputs.watches(path));
    const variables = variablesEditedBy(base, head, context)
        .filter(({ file }) => !inputs.watches(file))
        .map(({ name }) => [name, context.env[name]]);
    const workflows = (0,workflow/* editedWorkflows */.QI)(base, head).filter((file) => !inputs.watches(file));
    const [before, after] = [base, head].map((source) => workflows.flatMap((edited) => (0,workflow/* jobsThatRunGate */.Gl)(source).flatMap(({ file, work }) => (file === edited ? work : []))));
    return (0,answer/* givenSettings */.j)({ modes, variables, steps: !(0,external_node_util_.isDeepStrictEqual)(before, after) && [after] });
}
function programTarget(suite, settings, context) {
    const { source, folder } = suite;
    const { command, setup, env, function: file } = settings;
    const { runtime, head, name } = context;
    const path = file && (0,paths/* resolveInside */.LI)(folder, file);
    if (path && !source.read(path)) {
        const fix = 'Write its path relative to the suite.';
        throw new bad_setting/* BadSetting */.S('missing-file', `"${path}" does not exist`, fix, ['function']);
    }
    const inputs = new ProgramInputs(suite, settings, context);
    const setupReaches = !(0,workflow/* isPlainInstall */.c0)(setup ?? head?.target?.setup ?? '');
    const memo = new remember/* Memo */.lD();
    const listed = () => memo.once('listed', () => {
        const overlooked = [...inputs.idsOf(inputs.overlooked().keys())];
        const [hidden] = runtime.base && !head ? hiddenChanges(runtime.base, source, inputs, context) : [];
        const given = {
            file,
            export: settings.export,
            env,
            verbatim: settings.reply === 'promptfoo',
            overlooked,
            packages: inputs.packages(),
            replay: settings.replay,
            price: settings.price,
            ...hidden,
        };
        const named = inputs.listed && inputs.named().length > 0 && source.fingerprint(inputs.named().map(paths/* literalGlob */.Iq));
        return (0,hash/* digest */.b)('command', folder, command, setup, inputs.fingerprint, named, ...(0,answer/* givenSettings */.j)(given));
    });
    const origin = () => inputs.origin(listed());
    const onOpened = (paths) => inputs.noteOpened(listed(), paths);
    const sessions = new Map();
    const started = [];
    function session(afterBase, sample = '') {
        return (0,remember/* remember */.kY)(sessions, afterBase, async () => {
            if (afterBase)
                await Promise.allSettled([runtime.baseSetups.get(name)?.start()]);
            const variables = Object.fromEntries([
                ...(head ? variablesEditedBy(source, head.source, context).map((one) => [one.name, one.onBase]) : []),
                ...Object.entries(env ?? {}).map(([variable, value]) => [variable, String(value)]),
            ]);
            const made = await openSession({ suite, settings, inputs, context, variables, afterBase }, onOpened, sample);
            started.push(made);
            return made;
        });
    }
    if (head && setupReaches)
        runtime.baseSetups.set(name, { start: () => session(false), hasStarted: () => sessions.size > 0 });
    const producer = {
        origin,
        rebuiltBeside: head,
        async produce(requests) {
            // Head is always set up last, before either side answers, so that a shared database holds head's data.
            const base = runtime.baseSetups.get(name);
            if (head && base)
                await Promise.allSettled([session(false), runtime.headSetups.get(name)?.()]);
            // Every retry needs base too.
            const afterBase = !head && !!base && (base.hasStarted() || requests.some(({ draw }) => draw.sample !== ''));
            if (!head && !afterBase)
                runtime.headSetups.set(name, () => session(true));
            return (await session(afterBase, requests[0]?.draw.sample)).produce(requests);
        },
    };
    const answers = new stored/* StoredAnswers */.$(producer, settings, context);
    function onlyVersionDiffers(other) {
        const changed = other.source.changesSince(source).filter((path) => (0,targets_packages/* isManifest */.Yh)(path) || inputs.watches(path));
        const isBump = (path) => (0,targets_packages/* isManifest */.Yh)(path) && (0,targets_packages/* withoutOwnVersion */.tl)(source, path) === (0,targets_packages/* withoutOwnVersion */.tl)(other.source, path);
        const isAlike = (0,external_node_util_.isDeepStrictEqual)([settings, folder], [other.target, other.folder]) && changed.length > 0 && changed.every(isBump);
        return isAlike && hiddenChanges(source, other.source, inputs, context).length === 0;
    }
    return {
        get fingerprint() {
            return origin();
        },
        get onlyVersionDiffers() {
            return memo.once('version', () => head !== undefined && onlyVersionDiffers(head));
        },
        setupReaches,
        packages: () => Object.fromEntries(started.flatMap((one) => one.packages())),
        async rehearse(testCase) {
            // A line of a comment is not worth a `setup`.
            const isReady = sessions.size > 0 || !(setup ?? head?.target?.setup);
            if (!isReady || context.untrusted)
                return undefined;
            return ([...sessions.values()].at(-1) ?? session(false))
                .then((open) => open.rehearse(testCase))
                .catch(() => undefined);
        },
        discard: (epochs) => answers.discard(epochs),
        inputFiles: () => inputs.files(),
        unlistedInputs: () => inputs.unlisted(),
        watches: (path) => inputs.watches(path),
        generate: (requests) => answers.generate(requests),
    };
}


/***/ }),

/***/ 73853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ StoredAnswers)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
// EXTERNAL MODULE: ./src/core/outcome.ts
var outcome = __webpack_require__(29411);
// EXTERNAL MODULE: ./src/core/remember.ts
var remember = __webpack_require__(45704);
// EXTERNAL MODULE: ./src/core/values.ts
var values = __webpack_require__(14101);
;// CONCATENATED MODULE: ./src/model/calls.ts
// What the gate saw of an application's own model calls.

// The type is written out, since the library's declarations must not need zod.
const callLimitSchema = schemas/* object */.Ikc({
    cause: schemas/* enum */.k5n(['address', 'state', 'connection']),
    host: schemas/* string */.YjP(),
});
/** One trial's calls, as its answer carries them. It holds no text of a request. */
const callSummarySchema = schemas/* object */.Ikc({
    /** The hash of each request that is known to be this trial's, in order. */
    requests: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Names the stored list of the program's requests that belong to no known case, such as all of a command's. */
    untied: schemas/* string */.YjP().optional(),
    /** A hash of all that was sent. It is left out unless every call was seen and can be replayed. */
    sent: schemas/* string */.YjP().optional(),
    /** If every reply was an earlier run's: the epoch of the latest. The answer is no newer than that. */
    replayed: schemas/* string */.YjP().optional(),
    limit: callLimitSchema.optional(),
});

// EXTERNAL MODULE: ./src/targets/answer.ts
var targets_answer = __webpack_require__(58830);
// EXTERNAL MODULE: ./src/targets/inputs.ts
var inputs = __webpack_require__(31393);
;// CONCATENATED MODULE: ./src/targets/stored.ts









const STORED_FORMAT = 'target-output/1';
const NOT_STORED = { failure: 'not_stored', message: 'The target was not run, and its output is not stored.' };
const storedSchema = targets_answer/* answerSchema */.Ut.extend({ calls: callSummarySchema.optional() }).refine(targets_answer/* hasOutput */.MM);
const markSchema = schemas/* literal */.euz(true);
const rebuiltSchema = schemas/* object */.Ikc({ answer: storedSchema, doubt: schemas/* string */.YjP().optional() });
/** An answer that was made from old replies cannot show how good the application is today. */
function dated(kept) {
    return { ...kept, epoch: kept.value.calls?.replayed ?? kept.epoch };
}
/** Answers from the store, and has the producer make the rest, within the budget. */
class StoredAnswers {
    producer;
    settings;
    context;
    discarded = new Map();
    headFiles;
    constructor(producer, settings, context) {
        this.producer = producer;
        this.settings = settings;
        this.context = context;
    }
    generate(requests) {
        const origin = this.producer.origin();
        // Two sides with one fingerprint must share one output, even when they ask at the same moment. A failure is not
        // stored, so it is kept here.
        const shared = this.context.runtime.once(['answers'], () => new remember/* InFlight */.YB(outcome/* failed */.g));
        const jobs = [];
        const outcomes = requests.map(async (request) => {
            const sent = (0,targets_answer/* sentCase */.Tk)(request.testCase);
            const key = (0,hash/* digest */.b)(STORED_FORMAT, origin, sent, request.draw.sample, ...(0,values/* asList */.DD)(request.testCase.user));
            const known = request.draw.rerun ? undefined : this.read(key);
            // The store may hold messages in a form that is converted today.
            const answer = known && (0,targets_answer/* converted */.H$)(known.value, sent, this.settings.reply === 'promptfoo');
            if (answer && 'failure' in answer)
                return answer;
            if (answer)
                return dated({ ...known, value: known.value.calls ? { ...answer, calls: known.value.calls } : answer });
            if (request.draw.storedOnly)
                return shared.get(key) ?? NOT_STORED;
            return shared.share(key, async () => this.write(key, await new Promise((settle) => jobs.push({ request, settle }))));
        });
        void this.work(jobs);
        return outcomes;
    }
    /** No later run uses the outputs that these runs made. */
    discard(epochs) {
        for (const epoch of epochs)
            this.context.store.put(this.markOf(epoch), true);
    }
    markOf(epoch) {
        return (0,hash/* digest */.b)(STORED_FORMAT, 'discarded', this.producer.origin(), epoch);
    }
    /** Where a rebuilt base keeps an output. One that head's work may have reached is kept for this change alone. */
    rebuiltKey(key, isExposed) {
        const head = this.producer.rebuiltBeside;
        if (!head)
            return undefined;
        this.headFiles ??= new inputs/* Inputs */.G(head, { inputs: (head.target ?? this.settings).inputs }, () => []).fingerprint;
        return (0,hash/* digest */.b)(key, 'borrowed', head.target?.setup, isExposed && this.headFiles);
    }
    read(key) {
        const { store } = this.context;
        const isDiscarded = (epoch) => (0,remember/* remember */.kY)(this.discarded, epoch, () => store.get(this.markOf(epoch), markSchema) !== undefined);
        const recorded = store.get(key, storedSchema, isDiscarded);
        if (recorded)
            return { ...recorded, recorded: this.producer.rebuiltBeside !== undefined };
        for (const isExposed of [true, false]) {
            const apart = this.rebuiltKey(key, isExposed);
            const rebuilt = apart && store.get(apart, rebuiltSchema, isDiscarded);
            if (rebuilt)
                return { value: rebuilt.value.answer, epoch: rebuilt.epoch, exposure: rebuilt.value.doubt };
        }
        return undefined;
    }
    write(key, { made, exposure }) {
        const { store } = this.context;
        if ('failure' in made)
            return { ...made, exposure };
        const apart = this.rebuiltKey(key, exposure !== undefined);
        store.put(apart ?? key, apart ? { answer: made, doubt: exposure } : made);
        return dated({ value: made, epoch: store.epoch, exposure });
    }
    async work(jobs) {
        const { llm, name, untrusted, dryRun } = this.context;
        const fail = (failure) => {
            for (const { settle } of jobs.splice(0))
                settle({ made: failure });
        };
        const failureOf = (error) => ({ made: { failure: 'error', message: (0,errors/* messageOf */.bD)(error) } });
        if (untrusted && !dryRun)
            return fail({ failure: 'error', message: untrusted });
        while (jobs.length > 0) {
            const grants = await llm.reserve(name, jobs.length);
            if ('failure' in grants)
                return fail(grants);
            const batch = jobs.splice(0, grants.length);
            const answers = this.producer.produce(batch.map(({ request }) => request));
            for (const [index, { settle }] of batch.entries()) {
                const pending = answers.then((all) => all[index]).catch(failureOf);
                void pending.then((produced) => {
                    const answer = 'failure' in produced.made ? {} : produced.made;
                    grants[index]?.(answer.cost_usd, answer.calls?.replayed !== undefined);
                    settle(produced);
                });
            }
        }
    }
}


/***/ })

};
