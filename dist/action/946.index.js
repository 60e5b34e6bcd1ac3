export const id = 946;
export const ids = [946];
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
/** What an application says about a case, as an answer. */
function answerOf(reply, sent, { name, mask, verbatim }) {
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
    return hasOutput(read) ? read : { failure: 'crashed', message: `${name} gave no output. Check its logs.` };
}


/***/ }),

/***/ 54511:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ converse),
  K: () => (/* binding */ turnCase)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/model/message.ts
var model_message = __webpack_require__(69982);
// EXTERNAL MODULE: ./src/model/metric.ts
var metric = __webpack_require__(47413);
// EXTERNAL MODULE: ./src/model/turns.ts
var turns = __webpack_require__(65797);
// EXTERNAL MODULE: ./src/stats/numbers.ts
var numbers = __webpack_require__(57901);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
// EXTERNAL MODULE: ./src/core/outcome.ts
var core_outcome = __webpack_require__(29411);
// EXTERNAL MODULE: ./src/core/thinking.ts
var thinking = __webpack_require__(17607);
// EXTERNAL MODULE: ./src/llm/request.ts
var request = __webpack_require__(11394);
;// CONCATENATED MODULE: ./src/targets/simulated-user.ts





const END = '[END]';
const TASK = `You play a person who is chatting with an assistant. Write only that person's next message, as they would type it: short, and in the language of the scenario.
Follow the scenario. Give its details when they are needed or asked for, and not all at once. Invent no facts: if you are asked for one that the scenario lacks, say that you do not know.
Never act as the assistant, and never mention the scenario.
When you have what you came for, or the assistant clearly cannot give it, reply with only ${END}

The scenario:`;
const OPENING = '(The chat is open. Write your first message.)';
const SILENCE = '(The assistant did not reply.)';
const USUAL_TOKENS = 40;
const utteranceSchema = schemas/* object */.Ikc({ text: schemas/* string */.YjP(), isLast: schemas/* boolean */.zMY() });
/** The model speaks as the user, so the roles are swapped. Like a real user, it sees no tool call or result. */
function asTheUserSees(conversation) {
    const chat = [{ role: 'user', parts: [OPENING] }];
    for (const message of conversation.filter(({ role }) => role === 'user' || role === 'assistant')) {
        const role = message.role === 'user' ? 'assistant' : 'user';
        if (chat.at(-1)?.role !== role)
            chat.push({ role, parts: [] });
        chat.at(-1)?.parts.push((0,model_message/* textOf */.b6)(message));
    }
    return chat.map(({ role, parts }) => ({ role, content: parts.join('\n\n').trim() || SILENCE }));
}
function utteranceIn({ content, refusal, finishReason }, isFirst) {
    if (refusal)
        throw new request/* UnusableReply */.M('was a refusal');
    if (finishReason)
        throw new request/* UnusableReply */.M('was cut off');
    const written = (0,thinking/* withoutThinking */.T)(content);
    // In "Yes, cancel it. [END]", the assistant has yet to act on the words.
    const [words = '', after] = written.split(END);
    const isLast = after !== undefined;
    const text = isLast && !/[\p{L}\p{N}]/u.test(words) ? '' : words.trim();
    if (!text && !isLast)
        throw new request/* UnusableReply */.M('was empty');
    if (!text && isFirst)
        throw new request/* UnusableReply */.M('ended the conversation before it began');
    return { text, isLast };
}
/** The reply is stored under the conversation and the trial, so two sides meet one user until they answer differently. */
async function nextUtterance(llm, { model, api, params, price, scenario }, conversation, { isFirst, ...draw }) {
    const messages = [{ role: 'system', content: `${TASK}\n${scenario}` }, ...asTheUserSees(conversation)];
    const request = { model, api, params, price, messages, expectedOutputTokens: USUAL_TOKENS, midAnswer: true };
    const read = (reply) => utteranceIn(reply, isFirst);
    const outcome = await llm.ask({ role: 'judge', ...request, shape: utteranceSchema, read }, draw);
    if (!(0,core_outcome/* failed */.g)(outcome))
        return outcome.value;
    // A case that is `filtered` on both sides would be left out, and on head alone it would count against the target.
    const failure = outcome.failure === 'filtered' ? 'error' : outcome.failure;
    return { failure, message: `The simulated user, who uses the judge's endpoint, could not speak. ${outcome.message}` };
}

;// CONCATENATED MODULE: ./src/targets/conversation.ts
// The turns of one conversation, for every kind of target.







/** A turn as the target is given it, with nothing of the scenario or of what the user will say later. */
function turnCase({ user: _, ...testCase }, messages, conversation_id) {
    const last = messages.at(-1);
    return { ...testCase, input: last ? (0,model_message/* textOf */.b6)(last) : '', messages, vars: { ...testCase.vars, conversation_id } };
}
/** The messages that an answer adds. A target may return only those, or the whole conversation. */
function addedBy(answer, asked) {
    const { messages = [] } = answer;
    const echo = messages.findLastIndex((message) => message.role === 'user' && (0,model_message/* textOf */.b6)(message) === asked);
    const start = echo >= 0 ? echo : messages.findLastIndex(({ role }) => role === 'user');
    const own = messages.slice(start + 1).filter(({ role }) => role !== 'user' && role !== 'system');
    const content = (0,core_text/* asText */.e1)((0,model_message/* outputOf */.jH)(answer) ?? '');
    const isLogged = own.length > 0 && ((0,turns/* repliesIn */.gr)(own).at(-1) ?? '') === content;
    return isLogged || (own.length > 0 && !content) ? own : [...own, { role: 'assistant', content }];
}
/** Each built-in figure is the total of the turns, where all have it. The rest of the answer is the last turn's. */
function joined(answers, messages, tool_calls) {
    const totals = metric/* METRIC_IDS */.Ah.map((id) => {
        const values = answers.flatMap((answer) => answer[id] ?? []);
        return [id, values.length === answers.length ? (0,numbers/* sum */.cz)(values) : undefined];
    });
    const passages = answers.some(({ context }) => context) ? answers.flatMap(({ context = [] }) => context) : undefined;
    const { metadata, metrics, model } = answers.at(-1) ?? {};
    const output = answers.map(model_message/* outputOf */.jH).findLast((said) => said !== undefined && said !== '') ?? '';
    const context = passages && [...new Set(passages)];
    const fields = Object.entries({ output, messages, tool_calls, context, metadata, metrics, model });
    return Object.fromEntries([...fields, ...totals].filter(([, value]) => value !== undefined));
}
/** Has the case's user talk with the target until one of them fails, or the user is done. */
async function converse({ testCase, draw }, speaker, llm) {
    const { turns, simulated } = testCase.user;
    const id = speaker.conversationId ?? (0,external_node_crypto_.randomUUID)();
    const script = [...turns];
    // The target is sent back only what it gave as messages: an API refuses a call that has no id or no result.
    const [sent, transcript] = [[...(testCase.messages ?? [])], [...(testCase.messages ?? [])]];
    const answers = [];
    const calls = [];
    let observed;
    async function next() {
        const text = script.shift();
        if (text !== undefined || !simulated || answers.length >= simulated.max_turns)
            return { text: text ?? '', isLast: false };
        return nextUtterance(llm, simulated, sent, { ...draw, isFirst: answers.length === 0 });
    }
    for (let isOver = false; !isOver;) {
        if (sent.at(-1)?.role !== 'user') {
            const utterance = await next();
            if ('failure' in utterance)
                return utterance;
            if (!utterance.text)
                break;
            for (const messages of [sent, transcript])
                messages.push({ role: 'user', content: utterance.text });
            isOver = utterance.isLast;
        }
        const turn = turnCase(testCase, [...sent], id);
        const answer = await speaker.answer(turn);
        if ('failure' in answer)
            return answers.length > 0 ? { ...answer, message: `In turn ${answers.length + 1}: ${answer.message}` } : answer;
        const known = observed?.length;
        observed = await speaker.observedCalls?.();
        const added = addedBy(answer, turn.input);
        const isInMessages = answer.messages?.some((message) => (0,model_message/* callsIn */.Tz)(message).length > 0);
        const beside = (!isInMessages && ((0,model_message/* showsCalls */.CH)(answer) ? answer.tool_calls : observed?.slice(known))) || [];
        const made = [...(beside.length > 0 ? [{ role: 'assistant', tool_calls: beside }] : []), ...added];
        sent.push(...added);
        transcript.push(...made);
        calls.push(...made.flatMap(model_message/* callsIn */.Tz));
        answers.push(answer);
    }
    return joined(answers, transcript, observed || answers.every(model_message/* showsCalls */.CH) ? calls : undefined);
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
/* harmony import */ var _core_batch_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(43347);
/* harmony import */ var _core_json_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30617);
/* harmony import */ var _core_remember_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45704);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72020);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14101);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37711);
/* harmony import */ var _load_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89425);
/* harmony import */ var _load_unclear_input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80677);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2711);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58830);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54511);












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
    return { ...((0,_core_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isFields */ .Ce)(testCase.input) ? testCase.input : {}), ...(0,_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .sentCase */ .Tk)(testCase), ...context };
}
/** Throws `Gap`. */
function valueFor({ name, scope }, variables) {
    const value = Object.hasOwn(variables, name) ? variables[name] : (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_1__/* .select */ .Lt)(variables, (0,_core_json_path_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePath */ .Rr)(name));
    if (value !== undefined)
        return value;
    const known = Object.keys(variables);
    const fix = /^(expected|labels)\b/.test(name)
        ? 'Remove it: a target never sees what it is measured against.'
        : `Add it to the case, or use one of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_9__/* .list */ .p_)(known, 12)}.`;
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
            return 'name' in part ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_9__/* .asText */ .e1)(valueFor(part, variables) ?? '') : this.choose(part, variables);
        });
        return texts.join('');
    }
    /** Reports each tag once, with the first case that cannot fill it. */
    reportGaps(templates, cases, variablesIn = variablesOf) {
        const tags = templates.flatMap(({ parts }) => parts).filter((part) => typeof part !== 'string');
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
                    (0,_core_remember_js__WEBPACK_IMPORTED_MODULE_10__/* .remember */ .kY)(gaps, tag, () => ({ gap, id: testCase.id, others: -1 })).others++;
                }
            }
        }
        for (const { gap, id, others } of gaps.values()) {
            const more = others > 0 ? ` (like ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(others, 'other case')})` : '';
            gap.scope.report(gap.rule, `case ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)}${more} ${gap.message}`, gap.fix);
        }
    }
    /** The files that cases chose, in a fixed order. */
    get choices() {
        return (0,_core_batch_js__WEBPACK_IMPORTED_MODULE_11__/* .sortedBy */ .VW)(this.chosen, ([path]) => path);
    }
    choose({ folder, path: parts, scope, trimmed }, variables) {
        const written = this.fill(parts, variables);
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, written.replaceAll('\\', '/'));
        if (!this.chosen.has(path)) {
            // Only files that git lists: a case must not be able to send .env to a model.
            const listed = this.source.glob([(0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .literalGlob */ .Iq)(path)]).length > 0;
            const [file] = listed ? new _load_files_js__WEBPACK_IMPORTED_MODULE_3__/* .Folder */ .v(this.source, folder).texts([{ written, scope }]).files : [];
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
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_batch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(43347);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14101);
/* harmony import */ var _repo_code_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3353);
/* harmony import */ var _repo_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21191);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2711);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52289);
/* harmony import */ var _packages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59697);








const PACKAGE_MANAGER = /\b(npm|pnpm|yarn|bun) /;
function nearestManifest(source, folder) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'package.json');
    if (source.entries().has(path))
        return [path];
    return folder === '.' ? [] : nearestManifest(source, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder));
}
/** The files that a target's outputs depend on: its `inputs`, those that its settings name, and what its code uses. */
class Inputs {
    named;
    /** Whether the target has `inputs`. */
    listed;
    /** Whether they pick files, and do not just take some away from the whole repository. */
    narrow;
    source;
    globs;
    folder;
    /** What may name a file: the command or function, and the values of its variables. */
    words;
    commands;
    isProgram;
    options;
    used;
    allows;
    unlisted;
    all;
    matches;
    /** Throws `BadSetting` for an input that matches nothing. */
    constructor({ source, folder }, settings, named, { everythingByDefault = true, builders = () => [], opened = () => [] } = {}) {
        this.named = named;
        const globs = (0,_repo_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .inputGlobs */ .AQ)(source, folder, (0,_core_values_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(settings.inputs));
        this.source = source;
        this.folder = folder;
        this.options = { builders, opened };
        this.isProgram = Boolean(settings.command ?? settings.function);
        this.words = [settings.command, settings.function, ...Object.values(settings.env ?? {})].join(' ');
        this.commands = [settings.command, settings.setup].join(' && ');
        this.listed = globs.length > 0;
        this.narrow = this.listed && !globs.includes('**');
        this.globs = this.listed || everythingByDefault ? (0,_repo_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .selectedBy */ .B8)(globs) : [];
    }
    /** Of `inputs` alone. */
    get fingerprint() {
        return this.source.fingerprint(this.globs);
    }
    /** Of the named files alone, or false when there are none. */
    get namedFingerprint() {
        const named = this.named();
        return named.length > 0 && this.source.fingerprint(named.map(_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .literalGlob */ .Iq));
    }
    /** What the program imports, names, installs or has built outside `inputs`, each with the reason as a clause. */
    overlooked() {
        if (!this.isProgram || !this.narrow)
            return new Map();
        if (this.unlisted)
            return this.unlisted;
        const { source, folder } = this;
        const byReason = {
            'the target installs from it': (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__/* .installedFrom */ .jd)(source, folder, this.commands),
            // A builder is usually run from the top of the repository.
            'it goes into something that the program reads': (0,_repo_code_files_js__WEBPACK_IMPORTED_MODULE_1__/* .withHelperFiles */ .AZ)(source, this.options.builders(this.program()), '.'),
            'the program imports or names it': this.program(),
        };
        const found = Object.entries(byReason).flatMap(([reason, paths]) => paths.map((path) => [path, reason]));
        this.unlisted = new Map((0,_core_batch_js__WEBPACK_IMPORTED_MODULE_7__/* .sortedBy */ .VW)(found, ([path]) => path).filter(([path]) => this.isUnlisted(path)));
        return this.unlisted;
    }
    /** Those of these files, which the program opened, that count for no other reason. Manifests have their own rule. */
    onlyOpened(paths = this.narrow ? this.options.opened() : []) {
        return paths.filter((path) => this.narrow && this.isUnlisted(path) && !this.overlooked().has(path) && !(0,_packages_js__WEBPACK_IMPORTED_MODULE_5__/* .isManifest */ .Yh)(path));
    }
    /** Every file that counts though `inputs` does not list it. */
    unlistedInputs() {
        const reasons = [
            ...this.overlooked(),
            ...this.onlyOpened().map((path) => [path, 'the program opened it']),
        ];
        const ids = this.source.files(reasons.map(([path]) => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .literalGlob */ .Iq)(path)));
        const pinning = 'it sets the version of a package that the program imports';
        return new Map([
            ...this.packages().map(([path, versions]) => [path, { reason: pinning, id: versions.join() }]),
            ...reasons.map(([path, reason]) => [path, { reason, id: ids.get(path) ?? '' }]),
        ]);
    }
    /** By each manifest outside `inputs`, the versions there of the packages that the program imports. */
    packages() {
        if (!this.isProgram || !this.narrow)
            return [];
        return [...(0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_4__/* .importedVersions */ .mC)(this.source, this.program())].filter(([path]) => this.isUnlisted(path));
    }
    /** The files that the target runs, and those that they import or name. */
    program() {
        if (this.used)
            return this.used;
        const { source, folder, words } = this;
        // "npm run eval" names its program in the nearest package.json.
        const manifests = PACKAGE_MANAGER.test(words) ? nearestManifest(source, folder) : [];
        const found = (0,_repo_code_files_js__WEBPACK_IMPORTED_MODULE_1__/* .withHelperFiles */ .AZ)(source, [...this.named(), ...(0,_repo_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .filesRunBy */ .Mj)(source, folder, words), ...manifests], folder);
        this.used = found.filter((path) => !manifests.includes(path));
        return this.used;
    }
    /** A `!` takes a file away for good. */
    isUnlisted(path) {
        this.allows ??= (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(['**', ...(0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .exclusionsIn */ .DC)(this.globs)]);
        return !this.files().has(path) && this.allows(path) && !_repo_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_INPUT */ .pK.test(path);
    }
    /** Those that are listed or named. */
    files() {
        if (this.all)
            return this.all;
        const selected = this.source.files(this.globs);
        const others = this.named().filter((path) => !selected.has(path));
        this.all = others.length > 0 ? new Map([...selected, ...this.source.files(others.map(_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .literalGlob */ .Iq))]) : selected;
        return this.all;
    }
    watches(path) {
        this.matches ??= (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(this.globs);
        return (this.files().has(path) || this.matches(path) || this.overlooked().has(path) || this.onlyOpened().includes(path));
    }
}


/***/ }),

/***/ 39866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ Template),
/* harmony export */   Lh: () => (/* binding */ mapLeaves),
/* harmony export */   QZ: () => (/* binding */ TemplateReader)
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
        return new _load_files_js__WEBPACK_IMPORTED_MODULE_2__/* .Folder */ .v(this.source, folder).texts([{ written, scope }]).files.flatMap((file, index) => {
            if (!files.includes(file.path))
                return [index > 0 ? '\n\n' : '', ...this.file(file, scope, files)];
            scope.report('invalid-value', `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(written)} includes itself`, 'Remove this include.');
            return [];
        });
    }
}


/***/ })

};
