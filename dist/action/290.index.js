export const id = 290;
export const ids = [290];
export const modules = {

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

/***/ 22393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XQ: () => (/* binding */ Gap),
/* harmony export */   Xx: () => (/* binding */ valueFor),
/* harmony export */   dN: () => (/* binding */ Filler),
/* harmony export */   ht: () => (/* binding */ variablesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_batch_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(43347);
/* harmony import */ var _core_json_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30617);
/* harmony import */ var _core_remember_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(45704);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72020);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14101);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37711);
/* harmony import */ var _load_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89425);
/* harmony import */ var _load_unclear_input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80677);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2711);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58830);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(647);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39866);













/** A tag that a case cannot fill. */
class Gap extends Error {
    scope;
    rule;
    fix;
    constructor(scope, rule, message, fix) {
        super(message);
        this.scope = scope;
        this.rule = rule;
        this.fix = fix;
    }
    /** For a case that was not validated against this template, such as the other side's. */
    static failureOf(error) {
        if (!(error instanceof Gap))
            throw error;
        return { failure: 'error', message: `The template cannot be filled in: the case ${error.message}. ${error.fix}` };
    }
}
function variablesOf(testCase) {
    const context = testCase.context && { context: testCase.context.join('\n\n') };
    return { ...((0,_core_values_js__WEBPACK_IMPORTED_MODULE_9__/* .isFields */ .Ce)(testCase.input) ? testCase.input : {}), ...(0,_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .sentCase */ .Tk)(testCase), ...context };
}
/** Throws `Gap`. */
function valueFor({ name, scope }, variables) {
    const value = Object.hasOwn(variables, name) ? variables[name] : (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .Lt)(variables, (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePath */ .Rr)(name));
    if (value !== undefined)
        return value;
    const known = Object.keys(variables);
    const fix = /^(expected|labels)\b/.test(name)
        ? 'Remove it: a target never sees what it is measured against.'
        : `Add it to the case, or use one of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_10__/* .list */ .p_)(known, 12)}.`;
    throw new Gap(scope, 'unknown-variable', `has no variable ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)((0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .closest */ .kp)(name, known))}`, fix);
}
/** Fills templates from cases. A file that a case chooses is data, as the case is, and goes in unchanged. */
class Filler {
    source;
    /** The text of each file that a case has chosen, by its path. */
    chosen = new Map();
    constructor(source) {
        this.source = source;
    }
    /** Throws `Gap`. */
    fill(parts, variables) {
        const texts = parts.map((part) => {
            if (typeof part === 'string')
                return part;
            return 'name' in part ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_10__/* .asText */ .e1)(valueFor(part, variables) ?? '') : this.choose(part, variables);
        });
        return texts.join('');
    }
    /** Reports each tag of the content's templates once, with the first case that cannot fill it. */
    reportGaps(content, cases, variablesIn = variablesOf) {
        const tags = (0,_template_js__WEBPACK_IMPORTED_MODULE_8__/* .tagsIn */ .bk)(content);
        for (const tag of tags)
            if ('name' in tag && tag.name === 'input')
                (0,_load_unclear_input_js__WEBPACK_IMPORTED_MODULE_4__/* .reportUnclearInput */ .p)(cases, tag.scope);
        const gaps = new Map();
        for (const testCase of cases) {
            const variables = variablesIn(testCase.user ? (0,_conversation_js__WEBPACK_IMPORTED_MODULE_7__/* .turnCase */ .K)(testCase, [], '') : testCase);
            for (const tag of tags) {
                try {
                    this.fill([tag], variables);
                }
                catch (gap) {
                    if (!(gap instanceof Gap))
                        throw gap;
                    (0,_core_remember_js__WEBPACK_IMPORTED_MODULE_11__/* .remember */ .kY)(gaps, tag, () => ({ gap, id: testCase.id, others: -1 })).others++;
                }
            }
        }
        for (const { gap, id, others } of gaps.values()) {
            const more = others > 0 ? ` (like ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(others, 'other case')})` : '';
            gap.scope.report(gap.rule, `case ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)}${more} ${gap.message}`, gap.fix);
        }
    }
    /** The files that cases chose, in a fixed order. */
    get choices() {
        return (0,_core_batch_js__WEBPACK_IMPORTED_MODULE_12__/* .sortedBy */ .VW)(this.chosen, ([path]) => path);
    }
    choose({ folder, path: parts, scope, trimmed }, variables) {
        const written = this.fill(parts, variables);
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, written.replaceAll('\\', '/'));
        if (!this.chosen.has(path)) {
            // Only files that git lists: a case must not be able to send .env to a model.
            const listed = this.source.glob([(0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .literalGlob */ .Iq)(path)]).length > 0;
            const [file] = listed ? new _load_files_js__WEBPACK_IMPORTED_MODULE_3__/* .Folder */ .vd(this.source, folder).texts([{ written, scope }]).files : [];
            this.chosen.set(path, file?.text.replace(/\n$/, ''));
        }
        const text = this.chosen.get(path);
        if (text !== undefined)
            return trimmed ? text.trim() : text;
        const fix = 'Correct the case, or add the file to the repository. The path starts from the folder of this file.';
        throw new Gap(scope, 'missing-file', `chooses ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(written)}, which is not a file in the repository`, fix);
    }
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

/***/ 67290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  promptTarget: () => (/* binding */ promptTarget),
  trimmedLines: () => (/* binding */ trimmedLines)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/core/outcome.ts
var core_outcome = __webpack_require__(29411);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/core/values.ts
var values = __webpack_require__(14101);
// EXTERNAL MODULE: ./src/load/unclear-input.ts
var unclear_input = __webpack_require__(80677);
// EXTERNAL MODULE: ./src/targets/answer.ts
var targets_answer = __webpack_require__(58830);
// EXTERNAL MODULE: ./src/targets/conversation.ts
var targets_conversation = __webpack_require__(647);
// EXTERNAL MODULE: ./src/targets/filling.ts
var filling = __webpack_require__(22393);
// EXTERNAL MODULE: ./src/targets/inputs.ts
var targets_inputs = __webpack_require__(31393);
// EXTERNAL MODULE: ./src/load/logs/plain.ts
var plain = __webpack_require__(84210);
// EXTERNAL MODULE: ./src/model/message.ts
var model_message = __webpack_require__(69982);
;// CONCATENATED MODULE: ./src/targets/logged-turns.ts
// A log holds more, and less, than an API takes back: fields of the application's own, and calls with no ids.




/** The ids and speakers' names that every API takes. */
const PLAIN_NAME = /^[\w-]{1,40}$/;
/** An API refuses a call that has no result. */
const NO_RESULT = '(no result was logged)';
function picked(fields, ...names) {
    return Object.fromEntries(names.flatMap((name) => (fields[name] == null ? [] : [[name, fields[name]]])));
}
/** A part as Chat Completions spells it. One that is already in the API's own form, or is unknown, stays. */
function sendablePart(part, api) {
    const marks = picked(part, 'cache_control', 'prompt_cache_breakpoint');
    if (/^(input_|output_)?text$/.test(part.type))
        return { type: 'text', text: part.text, ...marks };
    if (api === 'anthropic' ? part.source : api === 'responses' && part.type.startsWith('input_'))
        return part;
    if (part.type === 'input_file')
        return { type: 'file', file: picked(part, 'file_data', 'file_id', 'filename') };
    const source = (0,values/* isFields */.Ce)(part.source) ? part.source : {};
    const inline = source.type === 'base64' ? `data:${source.media_type};base64,${source.data}` : undefined;
    if (part.type === 'document' && inline)
        return { type: 'file', file: { filename: 'document', file_data: inline } };
    const url = inline ?? source.url ?? part.image_url ?? part.image ?? part.url;
    if (!part.type.includes('image') || typeof url !== 'string')
        return part;
    return { type: 'image_url', image_url: { url, ...picked(part, 'detail') }, ...marks };
}
/** A tool's result may be a list of its own data, which is sent as JSON. */
function isPart(item) {
    return (0,values/* isFields */.Ce)(item) && (typeof item.text === 'string' ? /text$/ : plain/* ATTACHMENT */.G8).test(String(item.type));
}
function sendableContent(content, api) {
    return Array.isArray(content) && content.length > 0 && content.every(isPart)
        ? content.map((part) => sendablePart(part, api))
        : (0,core_text/* asText */.e1)(content ?? '');
}
/** Each message's calls, with ids and results, and the messages that those results came from. */
function pairCalls(messages) {
    const ids = new Set();
    const results = new Set();
    const waiting = new Set();
    const calls = messages.map((message) => {
        if (message.role === 'tool' || message.role === 'function') {
            const open = [...waiting];
            const { tool_call_id: id, name } = message;
            const unnamed = open.filter(({ logged }) => !id || !logged.id);
            const call = open.find(({ logged }) => id && logged.id === id) ?? unnamed.find((call) => call.name === name) ?? unnamed[0];
            if (call && waiting.delete(call) && results.add(message))
                call.result = message.content ?? '';
            return [];
        }
        // A call that was never answered takes no result from a later turn.
        if (message.role === 'user')
            waiting.clear();
        return (0,model_message/* callsIn */.Tz)(message).map((logged) => {
            const [read] = (0,model_message/* toolCallsOf */.Ve)({ tool_calls: [logged] });
            const isUsable = typeof logged.id === 'string' && PLAIN_NAME.test(logged.id) && !ids.has(logged.id);
            // Mistral takes only ids of nine letters and digits.
            const id = isUsable ? String(logged.id) : `call${String(ids.size).padStart(5, '0')}`;
            const written = logged.function?.arguments;
            const given = typeof written === 'string' && written ? written : (0,core_text/* asText */.e1)(read?.arguments);
            const call = { logged, id, name: read?.name ?? '', arguments: given, result: logged.output ?? logged.result };
            ids.add(id);
            waiting.add(call);
            return call;
        });
    });
    return { calls, results };
}
/** A logged conversation as an API takes it: only the fields that it knows, and each call followed by its result. */
function sendable(messages, api = 'chat') {
    const { calls, results } = pairCalls(messages);
    return messages.flatMap((message, index) => {
        const { role, name } = message;
        if (results.has(message))
            return [];
        if (role === 'tool' || role === 'function') {
            return [{ role: 'user', content: `A tool's result: ${(0,core_text/* asText */.e1)(message.content)}` }];
        }
        const content = sendableContent(message.content ?? message.refusal, api);
        const turn = { role, content, ...(typeof name === 'string' && PLAIN_NAME.test(name) && { name }) };
        const made = calls[index] ?? [];
        if (made.length === 0)
            return content === '' ? [] : [turn];
        // Gemini and DeepSeek want back the reasoning that led to a call.
        const tool_calls = made.map(({ logged, id, name, arguments: given }) => ({
            id,
            type: 'function',
            function: { name, arguments: given },
            ...picked(logged, 'extra_content'),
        }));
        return [
            { ...turn, content: content || null, tool_calls, ...picked(message, 'reasoning_content') },
            ...made.map(({ id, result }) => ({
                role: 'tool',
                tool_call_id: id,
                content: sendableContent(result ?? NO_RESULT, api),
            })),
        ];
    });
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
// EXTERNAL MODULE: ./src/load/files.ts + 1 modules
var files = __webpack_require__(89425);
// EXTERNAL MODULE: ./src/load/lint/scope.ts
var lint_scope = __webpack_require__(35428);
// EXTERNAL MODULE: ./src/targets/template.ts
var template = __webpack_require__(39866);
;// CONCATENATED MODULE: ./src/targets/prompt-file.ts






const chatSchema = schemas/* array */.YOg(schemas/* looseObject */._H3({ role: schemas/* string */.YjP() })).min(1);
const toolsSchema = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()));
/** The list that a file holds, either bare or under `key`. */
function readList(suite, written, key, named) {
    const document = new files/* Folder */.vd(suite.source, suite.folder).document({ written, scope: named });
    if (!document)
        return undefined;
    const { value, locate, path } = document;
    const scope = new lint_scope/* Scope */.HG(named.problems, locate);
    return (0,values/* isFields */.Ce)(value) && key in value ? [value[key], scope.at(key), path] : [value, scope, path];
}
/** A text file or, as `prompts.txt#2`, one of its parts between lines of `---`. */
function readText(suite, written, reader, named) {
    const [, name = written, number] = /^(.+)#(\d+)$/.exec(written) ?? [];
    const [file, second] = new files/* Folder */.vd(suite.source, suite.folder).texts([{ written: name, scope: named }]).files;
    if (second)
        named.report('invalid-value', 'the prompt matches several files', 'Write a suite for each prompt.');
    if (!file)
        return undefined;
    const parts = file.text.split(/^[ \t]*---[ \t]*$/m).flatMap((part) => part.trim() || []);
    const text = number ? parts[Number(number) - 1] : file.text;
    if (text === undefined) {
        named.report('invalid-value', `${name} has only ${(0,core_text/* count */.U9)(parts.length, 'part')}`, 'Count its parts from 1.');
        return undefined;
    }
    return new template/* Template */.Bj(reader.file(file, named, [], text));
}
function readPrompt(suite, written, reader, named) {
    if (!/\.(json|ya?ml)$/i.test(written))
        return readText(suite, written, reader, named);
    const [messages, scope, file = ''] = readList(suite, written, 'messages', named) ?? [];
    if (!scope)
        return undefined;
    if (!chatSchema.safeParse(messages).success) {
        const fix = 'List messages that each have a "role" and "content", or give a text prompt a name such as prompt.txt.';
        scope.report('invalid-value', 'the prompt is not a list of chat messages', fix);
        return undefined;
    }
    reader.paths.push(file);
    return (0,template/* mapLeaves */.Lh)(messages, (leaf, path) => {
        if (typeof leaf !== 'string' || path.at(-1) === 'role')
            return leaf;
        const [, link] = /^file:\/\/(.+)$/.exec(leaf) ?? [];
        const at = () => scope.at(...path);
        return new template/* Template */.Bj(link ? reader.fileLink(link, file, at()) : reader.text(leaf, [file], at));
    });
}
/** Tools in the form that Chat Completions takes. A bare `{ name, parameters }` is a function. */
function readTools(suite, written, named) {
    const [tools = [], scope = named] = typeof written === 'string' ? (readList(suite, written, 'tools', named) ?? []) : [written];
    const { data } = toolsSchema.safeParse(tools);
    if (!data)
        scope.report('invalid-value', 'the tools are not a list', 'List tools as Chat Completions takes them.');
    return (data ?? []).map((tool) => {
        const { type = 'function', ...definition } = tool;
        return type === 'function' && 'name' in tool ? { type, function: definition } : tool;
    });
}

;// CONCATENATED MODULE: ./src/targets/prompt.ts















/** Only a case's own fields count, so that examples of JSON or code stay quiet. */
function reportLookalikes(lookalikes, cases) {
    if (lookalikes.length === 0)
        return;
    const fields = new Set(cases.flatMap((testCase) => Object.keys((0,filling/* variablesOf */.ht)(testCase))));
    for (const { name, scope } of lookalikes.filter(({ name }) => fields.has(name.replace(/[.[].*/, '')))) {
        const message = `{${name}} has single braces, so it is sent as it is written`;
        scope.report('single-braces', message, `To fill it in from the case, write {{${name}}}.`);
    }
}
/** The names of the variables in a part of a prompt. A file that the case chooses counts as one with no name. */
function namesIn(value) {
    return (0,template/* tagsIn */.bk)(value).map((tag) => ('name' in tag ? tag.name : ''));
}
/** Whether a case's whole input is added to the template as its last message. */
function leavesOutQuestion(content) {
    if (content instanceof template/* Template */.Bj)
        return namesIn(content).length === 0;
    return content.at(-1)?.role !== 'user' && !content.some((turn) => turn.role === 'user' && namesIn(turn).length > 0);
}
/** The template's messages, with the case's own conversation or input wherever the template leaves them out. */
function messagesFor(content, testCase, filler, convert) {
    const variables = (0,filling/* variablesOf */.ht)(testCase);
    const logged = namesIn(content).includes('messages') ? [] : (testCase.messages ?? []);
    const putsTheQuestion = (part) => namesIn(part).some((name) => logged.length === 0 || /^input\b/.test(name));
    const role = putsTheQuestion(content) ? 'user' : 'system';
    const chat = content instanceof template/* Template */.Bj ? [{ role, content }] : content;
    const fill = (leaf) => (leaf instanceof template/* Template */.Bj ? filler.fill(leaf.parts, variables) : leaf);
    const messages = (0,template/* mapLeaves */.Lh)(chat, fill);
    const question = chat.findLastIndex((message) => message.role === 'user' && putsTheQuestion(message));
    if (question >= 0) {
        const asked = logged.findLastIndex((turn) => turn.role === 'user');
        const repeated = asked >= 0 && logged[asked]?.content === testCase.input;
        return messages.toSpliced(question, 0, ...convert(repeated ? logged.slice(0, asked) : logged));
    }
    // A logged conversation ends with the reply that is now to be made afresh.
    const turns = logged.slice(0, logged.findLastIndex((turn) => turn.role !== 'assistant') + 1);
    if (turns.length > 0)
        return [...messages, ...convert(turns)];
    return messages.at(-1)?.role === 'user' ? messages : [...messages, { role: 'user', content: (0,core_text/* asText */.e1)(testCase.input) }];
}
/** A text prompt as promptfoo sends it to Anthropic. */
const trimmedLines = (text) => text
    .split('\n')
    .flatMap((line) => line.trim() || [])
    .join('\n');
/** The words in a reply that came as blocks, without its reasoning or its calls. */
function textIn(blocks) {
    const parts = blocks.flatMap((block) => (block?.type === 'message' ? block.content : block));
    return parts.map((part) => (/^(output_)?text$/.test(String(part?.type)) ? part.text : '')).join('');
}
/** The output that promptfoo's assertions see: a refusal, the tool calls, parsed JSON, or the text after any thinking. */
function promptfooOutput(reply, { response_format: format }) {
    const { message, finishReason } = reply;
    const { content, refusal, function_call, tool_calls, reasoning, reasoning_content } = message;
    // The Messages and Responses APIs reply in blocks.
    if (Array.isArray(content)) {
        const shown = content.map((block) => block?.type === 'redacted_thinking'
            ? `Redacted Thinking: ${block.data}`
            : block?.thinking?.trim?.() && `Thinking: ${block.thinking}\nSignature: ${block.signature}`);
        const summaries = content.flatMap((block) => block?.type === 'reasoning' && block.summary?.length
            ? `Reasoning: ${block.summary.map((part) => part.text).join('\n')}\n`
            : []);
        return summaries.join('') + [...shown, textIn(content) || reply.refusal].filter(Boolean).join('\n\n');
    }
    if (refusal || finishReason === 'content_filter')
        return refusal || content || 'Content filtered by provider';
    const calls = function_call ?? (Array.isArray(tool_calls) && tool_calls.length > 0 ? tool_calls : undefined);
    if (calls && !reasoning)
        return content ? message : calls;
    const output = ((0,values/* isFields */.Ce)(format) && format.type === 'json_schema' ? (0,json/* parseJson */.qF)(content) : undefined) ?? content ?? '';
    const thought = reasoning || reasoning_content;
    return thought && typeof output === 'string' ? `Thinking: ${thought}\n\n${output}` : output;
}
function isLaxFunction(tool) {
    return (0,values/* isFields */.Ce)(tool) && (0,values/* isFields */.Ce)(tool.function) && tool.function.strict === undefined;
}
function promptTarget(suite, settings, context, scope) {
    const { source, folder } = suite;
    const { model = '', price, api, service_tier: serviceTier } = settings;
    const { llm, endpoint } = context;
    const reader = new template/* TemplateReader */.QZ(source, { folder, names: settings.files ?? [] });
    const prompt = readPrompt(suite, settings.prompt ?? '', reader, scope.at('prompt'));
    const tools = readTools(suite, settings.tools, scope.at('tools'));
    if (!prompt)
        return undefined;
    const filler = new filling/* Filler */.dN(source);
    filler.reportGaps(prompt, suite.cases);
    if (leavesOutQuestion(prompt))
        (0,unclear_input/* reportUnclearInput */.p)(suite.cases, scope.at('prompt'));
    reportLookalikes(reader.lookalikes, suite.cases);
    const { choices } = filler;
    const toolFiles = typeof settings.tools === 'string' ? [external_node_path_.posix.join(folder, settings.tools)] : [];
    const read = [...reader.paths, ...toolFiles, ...choices.map(([path]) => path)];
    const inputs = new targets_inputs/* Inputs */.G(suite, settings, () => read);
    const params = { ...settings.params, ...(tools.length > 0 && { tools }) };
    const timeout = settings.timeout === undefined ? undefined : (0,duration/* millisecondsOf */.W$)(settings.timeout) / 1000;
    const [verbatim, asSent] = [settings.reply === 'promptfoo', settings.reply === 'content'];
    // The Responses API is told that these tools are not strict, which `params` does not show.
    const laxTools = api === 'responses' && (0,values/* asList */.DD)(params.tools).some(isLaxFunction);
    const given = (0,targets_answer/* givenSettings */.j)({ verbatim, asSent, laxTools });
    const extra = () => [inputs.listed && inputs.fingerprint, ...given];
    let fingerprint;
    /** A reply that is empty, or cut off at the target's own cap, is what the application would have given, so it is an output to be measured. */
    function answerIn(reply) {
        const { content, toolCalls, refusal, latencyMs, costUsd, tokens } = reply;
        const output = verbatim
            ? promptfooOutput(reply, params)
            : (asSent && !refusal && reply.message.content) || content || refusal || '';
        const figures = (0,targets_answer/* measuredFigures */.wq)({ ms: latencyMs, usd: costUsd, tokens: tokens && tokens.input + tokens.output });
        const said = { output, ...(toolCalls.length > 0 && { tool_calls: toolCalls }), model: reply.model };
        return { ...said, ...figures };
    }
    async function answer({ testCase, draw }, file) {
        const trims = verbatim && api === 'anthropic' && file instanceof template/* Template */.Bj;
        const messagesWith = (convert) => messagesFor(file, testCase, filler, convert).map((message) => trims && typeof message.content === 'string' ? { ...message, content: trimmedLines(message.content) } : message);
        // A stored output belongs to the conversation as it was logged, however an API needs it spelt.
        const asLogged = messagesWith((turns) => turns);
        const messages = testCase.messages ? messagesWith((turns) => sendable(turns, api)) : asLogged;
        const identity = (0,hash/* digest */.b)(asLogged, params, ...extra());
        const request = { model, api, serviceTier, endpoint, messages, params, identity, timeout, price };
        const reading = { shape: targets_answer/* answerSchema */.Ut, read: answerIn, readsWithheld: verbatim };
        const outcome = await llm.ask({ role: 'target', ...request, ...reading }, draw);
        if ((0,core_outcome/* failed */.g)(outcome))
            return outcome;
        const { output } = outcome.value;
        const said = asSent && Array.isArray(output) ? { ...outcome.value, output: textIn(output) } : outcome.value;
        const value = (0,targets_answer/* converted */.H$)(said, testCase, verbatim || asSent);
        return 'failure' in value ? value : { ...outcome, value };
    }
    /** Each turn is stored by itself, so the conversation is as old as its oldest turn. */
    async function conversation(request, file) {
        const epochs = [];
        async function turn(testCase) {
            const outcome = await answer({ ...request, testCase }, file);
            if ((0,core_outcome/* failed */.g)(outcome))
                return outcome;
            epochs.push(outcome.epoch);
            const { output, tool_calls = [] } = outcome.value;
            const reply = { role: 'assistant', content: (0,core_text/* asText */.e1)(output), ...(tool_calls.length > 0 && { tool_calls }) };
            return { ...outcome.value, tool_calls, messages: [reply] };
        }
        const value = await (0,targets_conversation/* converse */.i)(request, { answer: turn, conversationId: request.testCase.id }, llm);
        return 'failure' in value ? value : { value, epoch: epochs.sort()[0] ?? llm.epoch };
    }
    return {
        model,
        get fingerprint() {
            const route = (0,targets_answer/* givenSettings */.j)({ api: api !== 'chat' && api, endpoint });
            fingerprint ??= (0,hash/* digest */.b)('prompt', model, params, prompt, choices, ...extra(), ...route);
            return fingerprint;
        },
        inputFiles: () => inputs.files(),
        watches: (path) => inputs.watches(path),
        generate: (requests) => requests.map((request) => (request.testCase.user ? conversation : answer)(request, prompt).catch(filling/* Gap */.XQ.failureOf)),
    };
}


/***/ }),

/***/ 39866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ Template),
/* harmony export */   Lh: () => (/* binding */ mapLeaves),
/* harmony export */   QZ: () => (/* binding */ TemplateReader),
/* harmony export */   bk: () => (/* binding */ tagsIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14101);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);
/* harmony import */ var _load_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89425);
/* harmony import */ var _load_lint_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35428);
/* harmony import */ var _load_syntax_text_map_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26976);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2711);







/** A piece of text in a prompt or a request, with its tags. */
class Template {
    parts;
    constructor(parts) {
        this.parts = parts;
    }
    /** Stands for it in a fingerprint, without the places of its tags. */
    toJSON() {
        const named = (part) => typeof part === 'string' ? part : 'name' in part ? [part.name] : [part.folder, part.path.map(named)];
        return this.parts.map(named);
    }
}
/** A copy of a JSON value with `change` applied to every leaf. */
function mapLeaves(value, change, path = []) {
    if (Array.isArray(value))
        return value.map((item, index) => mapLeaves(item, change, [...path, index]));
    if (!(0,_core_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isFields */ .Ce)(value) || value instanceof Template)
        return change(value, path);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change, [...path, key])]));
}
/** The tags of all the templates in a value. */
function tagsIn(value) {
    if (value instanceof Template)
        return value.parts.filter((part) => typeof part !== 'string');
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(tagsIn) : [];
}
const TAG = /\\\{[{%]|\{\{>((?:[^{}\n]|\{\{[^{}\n]*\}\})*)\}\}|\{\{\{([^{}]*)\}\}\}|\{\{([^{}]*)\}\}|\{%[^%\n]*%\}/g;
const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_ -]*(\.[\p{L}\p{N}_-]+|\[\d+\])*$/u;
const SINGLE_BRACES = /(?<!\{)\{([^{}\s][^{}\n]*)\}/g;
const MOST_INCLUDES = 1000;
/** Reads templates, with the files that they always include. Problems go to the scopes that it is given. */
class TemplateReader {
    source;
    fileVariables;
    /** Names in single braces, as in Python. They stay text. */
    lookalikes = [];
    /** The files that it has read. */
    paths = [];
    includes = 0;
    /** `fileVariables` hold the paths of files, which start from `folder`. */
    constructor(source, fileVariables = { folder: '.', names: [] }) {
        this.source = source;
        this.fileVariables = fileVariables;
    }
    /** Reads the file, or one part of its text. */
    file({ path, text }, named, holders = [], part = text) {
        this.paths.push(path);
        const map = new _load_syntax_text_map_js__WEBPACK_IMPORTED_MODULE_6__/* .TextMap */ .A(path, text);
        const scopeAt = (offset, length) => new _load_lint_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .Scope */ .HG(named.problems, () => map.place(text.indexOf(part) + offset, length));
        return this.text(part.replace(/\n$/, ''), [...holders, path], scopeAt);
    }
    /** `files` ends with the file that holds the text, after those that include it. */
    text(text, files, scopeAt) {
        for (const { 0: tag, 1: name = '', index } of text.matchAll(SINGLE_BRACES)) {
            if (NAME.test(name))
                this.lookalikes.push({ name, scope: scopeAt(index, tag.length) });
        }
        const parts = [];
        let done = 0;
        for (const { 0: tag, 1: include, 2: triple, 3: double, index } of text.matchAll(TAG)) {
            parts.push(text.slice(done, index));
            done = index + tag.length;
            const scope = scopeAt(index, tag.length);
            const name = (triple ?? double ?? '').trim();
            if (tag.startsWith('\\'))
                parts.push(tag.slice(1));
            else if (include !== undefined)
                parts.push(...this.include(include.trim(), files, scope));
            else if (this.fileVariables.names.includes(name)) {
                parts.push({ folder: this.fileVariables.folder, path: [{ name, scope }], scope, trimmed: true });
            }
            else if (NAME.test(name))
                parts.push({ name, scope });
            else {
                const fix = `Templates have no filters, loops or conditions. To send it as it is, write \\${tag.slice(0, 2)}.`;
                scope.report('invalid-value', `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(tag)} is neither a {{variable}} nor an {{> included/file}}`, fix);
            }
        }
        return [...parts, text.slice(done)].filter((part) => part !== '');
    }
    /** promptfoo's `file://PATH`. Its paths start from its config's folder, which is that of `file` or one above. */
    fileLink(written, file, scope) {
        const above = node_path__WEBPACK_IMPORTED_MODULE_0__.posix
            .dirname(file)
            .split('/')
            .map((_, levels) => '../'.repeat(levels + 1) + written);
        const exists = (path) => this.source.lists([(0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .literalGlob */ .Iq)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file), path))]);
        return this.include([written, ...above].find(exists) ?? written, [file], scope);
    }
    include(written, files, scope) {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(files.at(-1) ?? '');
        const pieces = written.split(/\{\{(.*?)\}\}/);
        if (pieces.length > 1) {
            return [{ folder, scope, path: pieces.map((piece, i) => (i % 2 ? { name: piece.trim(), scope } : piece)) }];
        }
        if (++this.includes > MOST_INCLUDES) {
            const message = `the prompt has more than ${MOST_INCLUDES} includes`;
            if (this.includes === MOST_INCLUDES + 1)
                scope.report('too-large', message, 'Join some of the files.');
            return [];
        }
        return new _load_files_js__WEBPACK_IMPORTED_MODULE_2__/* .Folder */ .vd(this.source, folder).texts([{ written, scope }]).files.flatMap((file, index) => {
            if (!files.includes(file.path))
                return [index > 0 ? '\n\n' : '', ...this.file(file, scope, files)];
            scope.report('invalid-value', `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(written)} includes itself`, 'Remove this include.');
            return [];
        });
    }
}


/***/ })

};
