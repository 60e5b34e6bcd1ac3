export const id = 473;
export const ids = [473];
export const modules = {

/***/ 80001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ Stream)
/* harmony export */ });
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2309);
/* harmony import */ var _core_json_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30617);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72020);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14101);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55300);
// Finds the answer in a stream of events, whether a deployment sends it or a function yields it.






const paths = (written) => written.split(' ').map((path) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePath */ .Rr)(path));
/** Where the usual streams have their next piece of text: ours, OpenAI's, Anthropic's, Ollama's and others. */
const USUAL_PIECES = paths('output choices[0].delta.content choices[0].text delta.text delta textDelta message.content response token text content answer');
const USUAL_CALLS = paths('tool_calls choices[0].delta.tool_calls message.tool_calls');
const TYPES = paths('type event kind event_type eventType delta.type');
const ROLES = paths('role message.role choices[0].delta.role');
/** An event that names a tool, or a call of one, is about that tool. */
const TOOL_KEYS = ['tool', 'tool_name', 'toolName', 'tool_call_id', 'toolCallId'];
const LISTS = ['context', 'tool_calls', 'messages'];
/** A type that is made of these words alone, such as `response.output_text.delta`, is the answer's text. */
const ANSWER_WORD = /^(ai|answer|assistant|block|chunk|content|data|delta|final|message|output|refusal|response|stream|text|token)$/;
/** Never the answer, even if a path of the user's finds text in it. */
const ASIDE = /reason|think|thought|tool|function/i;
/** Version 4 of the AI SDK starts each line with a code for its type. */
const CODED_LINE = /^([\da-k]):(["[{].*)$/;
const CODED_TYPES = { 0: 'text', 3: 'error' };
function eventOf(data, name) {
    const roles = ROLES.map((path) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path)).filter((role) => role !== 'assistant');
    const toolKeys = (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(data) ? TOOL_KEYS.filter((key) => data[key]) : [];
    const names = [name, ...TYPES.map((path) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path)), ...roles, ...toolKeys];
    return { data, type: [...new Set(names.filter((each) => typeof each === 'string'))].join(' ') };
}
function wordsOf(type) {
    return (type.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}
function serverSentEvents(text) {
    const events = [];
    (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_4__/* .createParser */ .C)({ onEvent: (event) => event.data === '[DONE]' || events.push(event) }).feed(`${text}\n\n`);
    const values = events.map(({ data }) => (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .parseReply */ .UV)(data));
    // A stream of plain text has pieces, such as 42, that only look like JSON.
    const quoted = values.every((value) => typeof value === 'string' || (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(value));
    return events.map(({ event, data }, index) => eventOf(quoted || (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(values[index]) ? values[index] : data, event));
}
/** OpenAI streams each call in pieces that share an index. */
function wholeCalls(pieces) {
    const calls = new Map();
    for (const piece of pieces) {
        if (!(0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(piece) || !(0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(piece.function) || piece.index === undefined)
            return pieces;
        const first = calls.get(piece.index)?.function;
        if ((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(first))
            first.arguments = `${first.arguments ?? ''}${piece.function.arguments ?? ''}`;
        else
            calls.set(piece.index, { ...piece, function: { ...piece.function } });
    }
    return [...calls.values()];
}
/** Pieces of text are joined. Of anything else, the last is the whole. */
function joined(pieces) {
    return pieces.flat().every((piece) => typeof piece === 'string') ? pieces.flat().join('') : pieces.at(-1);
}
function usualPiece(data) {
    if (!(0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(data))
        return data;
    return data.output ?? USUAL_PIECES.map((path) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path)).find((piece) => typeof piece === 'string');
}
/** A path that starts with an index, as `[-1].answer` does, picks among the events. */
function picksEvent([first]) {
    return typeof first === 'symbol' || /^-?\d+$/.test(first ?? '');
}
class Stream {
    events;
    constructor(events) {
        this.events = events;
    }
    static of(pieces) {
        return new Stream(pieces.map((piece) => eventOf(piece)));
    }
    /** Undefined for a single body. `type` is its content type. */
    static parse(text, type, mayBeLines = false) {
        if (/event-stream/.test(type) || /^(event|data): ?.*\r?\n(\r?\n|data:)/.test(text))
            return new Stream(serverSentEvents(text));
        const lines = text.split(/\r?\n/).filter((line) => line.trim());
        const coded = lines.map((line) => CODED_LINE.exec(line) ?? []);
        if (lines.length > 0 && coded.every(([, , json]) => json && (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .parseReply */ .UV)(json) !== undefined))
            return new Stream(coded.map(([, code = '', json = '']) => eventOf((0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .parseReply */ .UV)(json), CODED_TYPES[code] ?? code)));
        if (!mayBeLines && !/ndjson|jsonl|json-seq/.test(type))
            return undefined;
        const values = lines.map((line) => (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .parseReply */ .UV)(line.replace('\x1e', '')));
        return values.length > 0 && values.every(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce) ? Stream.of(values) : undefined;
    }
    /** The value of an answer's field, from all the events that have one at this path. */
    field(name, path) {
        const all = this.events.map(({ data }) => data);
        const values = picksEvent(path) ? [(0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(all, path)] : all.map((data) => (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path));
        const found = values.filter((value) => value != null);
        if (found.length === 0)
            return undefined;
        if (LISTS.includes(name))
            return name === 'tool_calls' ? wholeCalls(found.flat()) : found.flat();
        return name === 'output' ? joined(found) : found.at(-1);
    }
    /** The fields of an answer. `path` leads to the output's pieces, if they are not in a usual place. */
    answer(path) {
        const events = this.events.filter(({ type }) => !ASIDE.test(type));
        const objects = events.map(({ data }) => data).filter(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce);
        const failed = events.find(({ type }) => wordsOf(type).some((word) => word === 'error' || word === 'failed'));
        const error = objects.find((each) => each.error)?.error ?? (failed && (failed.data || 'an error event'));
        const said = path && picksEvent(path) ? { output: this.field('output', path) } : outputOf(events, path);
        return {
            ...(objects.some((each) => 'output' in each) && Object.assign({}, ...objects)),
            tool_calls: USUAL_CALLS.map((each) => this.field('tool_calls', each)).find(Boolean),
            output: undefined,
            ...said,
            ...(error ? { error } : {}),
        };
    }
}
/** The answer's text. Events of several types may repeat it, as its pieces and as a whole, but must agree. */
function outputOf(events, path) {
    const byType = new Map();
    for (const { data, type } of events) {
        const piece = path ? (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(data, path) : usualPiece(data);
        if (piece != null && !byType.get(type)?.push(piece))
            byType.set(type, [piece]);
    }
    const known = [...byType.keys()].filter((type) => wordsOf(type).every((word) => ANSWER_WORD.test(word)));
    const types = path && known.length === 0 ? [...byType.keys()] : known;
    const outputs = types.map((type) => joined(byType.get(type) ?? []));
    const distinct = new Set(outputs.filter((output) => output !== ''));
    if (distinct.size <= 1)
        return { output: [...distinct][0] ?? outputs[0] };
    const named = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(types.map((type) => (type ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(type) : 'no type')));
    return {
        error: `its stream has different text in events of ${named}, so the answer is unclear. Stream the answer under one type, or give a URL target its path under "response".`,
    };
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


/***/ }),

/***/ 51473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  urlTarget: () => (/* binding */ urlTarget)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(19052);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/core/values.ts
var values = __webpack_require__(14101);
// EXTERNAL MODULE: ./src/model/target-schema.ts
var target_schema = __webpack_require__(79950);
// EXTERNAL MODULE: ./src/process/processes.ts
var processes = __webpack_require__(98344);
// EXTERNAL MODULE: ./src/targets/answer.ts
var targets_answer = __webpack_require__(58830);
// EXTERNAL MODULE: ./src/targets/conversation.ts
var conversation = __webpack_require__(647);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/secrets.ts
var secrets = __webpack_require__(58198);
// EXTERNAL MODULE: ./src/http/fetch.ts
var fetch = __webpack_require__(50576);
// EXTERNAL MODULE: ./src/http/retry.ts
var retry = __webpack_require__(28902);
;// CONCATENATED MODULE: ./src/targets/deployment.ts





const ATTEMPTS = 3;
const LONGEST_WAIT_MS = 120_000;
/** After this many cases in a row get no response, the rest fail at once. */
const MOST_SILENCES = 8;
/** The application's own answers to a case. Any other status comes from a gateway, a login or a wrong address. */
const APPLICATION_STATUSES = [400, 422, 500];
const LONGEST_EXCERPT = 200;
/** Messages name the variable and never its value, since a preview's address is often a secret. */
function endpointOf(variable, env, type) {
    const address = env[variable]?.trim();
    if (!address)
        throw new errors/* RunError */.e4(`${variable} is not set. Set it to the address of the deployment.`);
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
        throw new errors/* RunError */.e4(`${variable} does not hold an address. Set it to one that starts with https:// or http://.`);
    }
    const url = new URL(address);
    const headers = new Headers({ 'content-type': type });
    try {
        if (url.username || url.password) {
            const credentials = decodeURIComponent(`${url.username}:${url.password}`);
            headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
            Object.assign(url, { username: '', password: '' });
        }
        for (const line of env[`${variable}_HEADERS`]?.split('\n').filter((line) => line.trim()) ?? []) {
            const [, name = '', value = ''] = /^([^:]*):(.*)/s.exec(line) ?? [];
            headers.set(name.trim(), value);
        }
    }
    catch {
        const fix = `Write one "Name: value" a line in ${variable}_HEADERS.`;
        throw new errors/* RunError */.e4(`The headers for ${variable} cannot be sent. ${fix}`);
    }
    return { url, headers };
}
/** An application at the address that a variable holds. */
class Deployment {
    timeoutMs;
    name;
    mask;
    maskOutput;
    endpoint;
    fetch;
    /** Node loads its HTTP client on the first request, which is no part of a case's latency. */
    warm;
    silences = 0;
    /** Throws when the variable holds no address. `type` is that of the bodies that will be sent. */
    constructor(variable, env, type, timeoutMs) {
        this.timeoutMs = timeoutMs;
        this.name = `The deployment at ${variable}`;
        this.endpoint = endpointOf(variable, env, type);
        this.mask = (0,secrets/* secretMasker */.c8)(env, 'message');
        this.maskOutput = (0,secrets/* secretMasker */.c8)(env, 'output');
        this.fetch = (0,fetch/* openFetch */.v)(env, timeoutMs);
        this.warm = this.fetch('data:,').catch(() => { });
    }
    async post(body) {
        if (this.silences >= MOST_SILENCES) {
            return {
                failure: 'error',
                message: `${this.name} left ${MOST_SILENCES} cases in a row unanswered. Check that it is up.`,
            };
        }
        const policy = { attempts: ATTEMPTS, retry: ({ retry = false }) => retry, longestWaitMs: LONGEST_WAIT_MS };
        const { result, silent } = await (0,retry/* withRetries */.LH)(() => this.attempt(body), policy);
        this.silences = silent ? this.silences + 1 : 0;
        return result;
    }
    /** The start of a body, fit for a message. */
    excerpt(text) {
        return (0,core_text/* clip */.$Q)(this.mask(text).replace(/\s+/g, ' ').trim(), LONGEST_EXCERPT);
    }
    async attempt(body) {
        const failure = (what, failure = 'error') => ({
            failure,
            message: `${this.name} ${what}`,
        });
        const { url, headers } = this.endpoint;
        await this.warm;
        const started = performance.now();
        const signal = AbortSignal.timeout(this.timeoutMs);
        try {
            // A redirect could carry the headers elsewhere, or end at a login page that would pass for an output.
            const response = await this.fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
            const text = await response.text();
            const { ok, status } = response;
            const type = response.headers.get('content-type') ?? '';
            if (ok && type.includes('text/html') && /^\s*<(!doctype|html)/i.test(text)) {
                return { result: failure('answered with a web page. Check its address, and whether it needs a login.') };
            }
            if (ok)
                return { result: { text: this.maskOutput(text), type, ms: performance.now() - started } };
            const said = this.excerpt(text);
            const misread = status === 400 || status === 422 ? 'If it takes another body, give the target a "request".' : 'Check its logs.';
            const advice = status < 400 ? 'Redirects are not followed: use the final address.' : misread;
            const kind = APPLICATION_STATUSES.includes(status) ? 'crashed' : 'error';
            const result = failure(`answered HTTP ${status}${said && `: ${said}`}. ${advice}`, kind);
            return { result, retry: (0,retry/* isTransient */.dg)(status) && ((0,retry/* retryAfterMs */.Vs)(response.headers) ?? true) };
        }
        catch (error) {
            if (error instanceof fetch/* ReplyTooLarge */.mV)
                return { result: failure(`sent over ${fetch/* LARGEST_REPLY_MB */.u9} MB. Shorten its outputs.`) };
            if (signal.aborted) {
                const what = `timed out after ${this.timeoutMs / 1000} s. Raise "timeout" if it needs longer.`;
                return { result: failure(what, 'crashed'), silent: true };
            }
            // Anything but a bare code may hold the address.
            const code = /^\w+$/.exec((0,fetch/* causeOf */.rl)(error))?.[0] ?? 'the connection failed';
            return { result: failure(`could not be reached (${code}). Check that it is up.`), retry: true, silent: true };
        }
    }
}

// EXTERNAL MODULE: ./src/targets/filling.ts
var filling = __webpack_require__(22393);
// EXTERNAL MODULE: ./src/targets/inputs.ts
var targets_inputs = __webpack_require__(31393);
// EXTERNAL MODULE: ./src/core/json-path.ts
var json_path = __webpack_require__(30617);
// EXTERNAL MODULE: ./src/process/process.ts
var process = __webpack_require__(55300);
// EXTERNAL MODULE: ./src/process/stream.ts
var process_stream = __webpack_require__(80001);
;// CONCATENATED MODULE: ./src/targets/response.ts
// Finds the answer in what a deployment sends back: one body, or a stream of events.





class ResponseReader {
    paths;
    metrics;
    /** Throws `BadSetting` for a path that cannot be read. */
    constructor({ metrics = {}, ...fields } = {}) {
        const parsed = (paths) => Object.entries(paths).map(([name, path = '']) => [name, (0,json_path/* parsePath */.Rr)(path, 'response')]);
        this.paths = parsed(fields);
        this.metrics = parsed(metrics);
    }
    /** The fields of a command's line. With no paths, a body that has none of those fields is itself the output. */
    read(text, type) {
        const body = (0,process/* parseReply */.UV)(text);
        const stream = process_stream/* Stream */.Z.parse(text, type, body === undefined && this.paths.length > 0);
        const picked = (paths) => {
            const values = paths.map(([name, path]) => [name, stream ? stream.field(name, path) : (0,json_path/* select */.Lt)(body, path)]);
            return Object.fromEntries(values.filter(([, value]) => value != null));
        };
        const metrics = picked(this.metrics);
        const named = { ...picked(this.paths), ...(Object.keys(metrics).length > 0 && { metrics }) };
        const located = this.paths.some(([field]) => field === 'output' || field === 'messages');
        if (stream) {
            const path = new Map(this.paths).get('output');
            const { output, ...usual } = stream.answer(path);
            return { ...usual, ...named, output: located && !path ? undefined : output };
        }
        if (located)
            return named;
        if ((0,values/* isFields */.Ce)(body) && targets_answer/* SAYING_FIELDS */.st.some((field) => field in body))
            return { ...body, ...named };
        return { output: type.includes('json') && body !== undefined ? body : text, ...named };
    }
}

// EXTERNAL MODULE: ./src/targets/stored.ts + 1 modules
var stored = __webpack_require__(73853);
// EXTERNAL MODULE: ./src/targets/template.ts
var template = __webpack_require__(39866);
;// CONCATENATED MODULE: ./src/targets/url.ts

















/** A chat application takes `{{messages}}`, so a case with only an input has a conversation of one turn. */
function requestVariables(testCase) {
    return { messages: [{ role: 'user', content: (0,core_text/* asText */.e1)(testCase.input) }], ...(0,filling/* variablesOf */.ht)(testCase) };
}
/** The body that is posted for a case. A text that is just one tag takes the variable's own type. Throws `Gap`. */
function bodyFor(request, testCase, filler) {
    if (request === undefined)
        return JSON.stringify((0,targets_answer/* sentCase */.Tk)(testCase));
    const variables = requestVariables(testCase);
    const filled = (0,template/* mapLeaves */.Lh)(request, (leaf) => {
        if (!(leaf instanceof template/* Template */.Bj))
            return leaf;
        const [only, second] = leaf.parts;
        const alone = typeof only === 'object' && 'name' in only && second === undefined;
        return alone ? (0,filling/* valueFor */.Xx)(only, { ...variables, ...(0,targets_answer/* sentCase */.Tk)(testCase) }) : filler.fill(leaf.parts, variables);
    });
    return (0,core_text/* asText */.e1)(filled);
}
function urlTarget(suite, settings, context, scope) {
    const { env, side } = context;
    const { url_env, response } = settings;
    // A change that renames base's variable has taken the old one out of the job.
    const names = [url_env, context.head?.target?.url_env].flatMap((written) => written?.[side] ?? []);
    const variable = names.find((name) => env[name]) ?? names[0] ?? '';
    const [templates, filler] = [new template/* TemplateReader */.QZ(suite.source), new filling/* Filler */.dN(suite.source)];
    // JSON that was written as text is filled in as JSON, so that a case's quotes cannot break it.
    const request = (0,template/* mapLeaves */.Lh)((0,json/* parseJson */.qF)(settings.request) ?? settings.request, (leaf, path) => typeof leaf === 'string'
        ? new template/* Template */.Bj(templates.text(leaf, [suite.file], () => scope.at('request', ...path)))
        : leaf);
    filler.reportGaps(request, suite.cases, requestVariables);
    const reader = new ResponseReader(response);
    const { choices } = filler;
    const inputs = new targets_inputs/* Inputs */.G(suite, settings, () => [...templates.paths, ...choices.map(([path]) => path)]);
    const verbatim = settings.reply === 'promptfoo';
    const more = (0,targets_answer/* givenSettings */.j)({ request, choices, response, verbatim });
    const queue = new dist/* default */.Ay({ concurrency: settings.concurrency ?? context.concurrency ?? processes/* DEFAULT_CONCURRENCY */.W });
    async function answer(deployment, testCase) {
        const received = await deployment.post(bodyFor(request, testCase, filler));
        if ('failure' in received)
            return received;
        const { name, mask } = deployment;
        const read = reader.read(received.text, received.type);
        // promptfoo takes a picked value with one of these keys for a whole response.
        const inner = verbatim && (0,values/* isFields */.Ce)(read.output) && ('output' in read.output || 'error' in read.output);
        const reply = inner ? read.output : read;
        if (targets_answer/* SAYING_FIELDS */.st.every((field) => reply[field] == null)) {
            const where = response?.output ? ` at ${response.output}` : '';
            const fix = 'If the answer is elsewhere in its reply, give the path under "response".';
            return {
                failure: 'crashed',
                message: `${name} gave no output${where}. ${fix} It sent: ${deployment.excerpt(received.text)}`,
            };
        }
        return (0,targets_answer/* answerOf */.ut)(reply, (0,targets_answer/* sentCase */.Tk)(testCase), { name, mask, verbatim }, received.ms);
    }
    // On base: head's variable, if it leads to the very same deployment.
    const { head } = context;
    const others = head?.target?.url_env?.head ?? '';
    const given = (name) => (env[name] ?? '').trim().replace(/\/$/, '');
    const isShared = ['', '_HEADERS'].every((end) => given(variable + end) === given(others + end));
    const shared = isShared && env[variable] && (0,external_node_util_.isDeepStrictEqual)(settings.request, head?.target?.request) ? others : undefined;
    const exposure = shared && `base was sent to ${shared}, which is head's own deployment`;
    let deployment;
    const producer = {
        rebuiltBeside: shared ? head : undefined,
        origin: () => (0,hash/* digest */.b)('url', suite.source.commit(), env[variable], inputs.fingerprint, ...more),
        async produce(requests) {
            const timeoutMs = (0,duration/* millisecondsOf */.W$)(settings.timeout ?? target_schema/* DEFAULT_TIMEOUT_SECONDS */.KU);
            const type = request instanceof template/* Template */.Bj ? 'text/plain; charset=utf-8' : 'application/json';
            deployment ??= new Deployment(variable, env, type, timeoutMs);
            const speaker = { answer: answer.bind(undefined, deployment) };
            const ask = (one) => one.testCase.user ? (0,conversation/* converse */.i)(one, speaker, context.llm) : speaker.answer(one.testCase);
            return requests.map(async (one) => ({ made: await queue.add(() => ask(one)).catch(filling/* Gap */.XQ.failureOf), exposure }));
        },
    };
    const answers = new stored/* StoredAnswers */.$(producer, settings, context);
    return {
        /** `inputs` is the user's word that nothing else can change the deployment, whatever its commit or address. */
        get fingerprint() {
            return inputs.listed ? (0,hash/* digest */.b)('url', url_env, inputs.fingerprint, ...more) : producer.origin();
        },
        // After a push, head is what is deployed. A single variable says that each run deploys its own commit.
        isHead: shared && shared !== variable && env.GITHUB_EVENT_NAME !== 'push'
            ? `${variable} and ${shared} hold the same address, so one deployment would be compared with itself. Give each side its own.`
            : undefined,
        discard: (epochs) => answers.discard(epochs),
        inputFiles: () => inputs.files(),
        watches: (path) => inputs.watches(path),
        generate: (requests) => answers.generate(requests),
    };
}


/***/ }),

/***/ 2309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createParser)
/* harmony export */ });
/* unused harmony export ParseError */
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    return terminated ? !0 : maxBufferSize === void 0 || pendingFragmentsLength + (data === void 0 ? 0 : data.length - 1) <= maxBufferSize ? !1 : (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = void 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    ), !0);
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          data !== void 0 && onEvent({
            id,
            event: eventType,
            data: maxBufferSize === void 0 ? data : data.slice(0, -1)
          }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (data === void 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          appendData(value);
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        if (maxBufferSize !== void 0 && checkBufferSize()) return "";
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      if (parseLine(chunk, searchIndex, lineEnd), maxBufferSize !== void 0 && checkBufferSize()) return "";
      searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      appendData(value2);
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function appendData(value) {
    if (maxBufferSize === void 0) {
      data = data === void 0 ? value : data + `
` + value;
      return;
    }
    const prefix = data != null ? data : "";
    data = prefix + (prefix.length + value.length <= maxBufferSize ? [value, `
`].join("") : value + `
`);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        appendData(value);
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    data !== void 0 && onEvent({
      id,
      event: eventType,
      data: maxBufferSize === void 0 ? data : data.slice(0, -1)
    }), id = void 0, data = void 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = void 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map


/***/ })

};
