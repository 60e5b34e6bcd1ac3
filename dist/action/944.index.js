export const id = 944;
export const ids = [944];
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

/***/ 44944:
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
// EXTERNAL MODULE: ./src/repo/inputs.ts
var inputs = __webpack_require__(21191);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/targets/answer.ts
var targets_answer = __webpack_require__(58830);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/repo/code-files.ts
var code_files = __webpack_require__(3353);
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
    const isTool = (0,repo_paths/* matcher */.jN)(TOOLS);
    return [...dataBuilders(files, source, runtime), ...scripts].filter((path) => (0,code_files/* isCode */._m)(path) && !isTool(path));
}

// EXTERNAL MODULE: ./src/targets/inputs.ts
var targets_inputs = __webpack_require__(31393);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
;// CONCATENATED MODULE: ./src/targets/opened-inputs.ts
// The repository's files that a program was seen to open count among its inputs, whatever `inputs` lists.




/**
 * A run that opened files outside its inputs. It had already stored outputs under `origin`, so they stand for just
 * these contents of those files. `listed` is the fingerprint of its other inputs.
 */
const discoverySchema = schemas/* object */.Ikc({ listed: schemas/* string */.YjP(), origin: schemas/* string */.YjP(), files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()) });
class OpenedInputs {
    source;
    store;
    prefix;
    discoveries;
    /** `application` names the program from one commit to the next. */
    constructor(application, source, store) {
        this.source = source;
        this.store = store;
        this.prefix = `opened-${(0,hash/* digest */.b)(application).slice(0, 16)}-`;
    }
    /** The files that earlier runs opened outside their inputs. */
    paths() {
        return [...new Set(this.known().flatMap(({ files }) => Object.keys(files)))].sort();
    }
    /** Names all that the outputs depend on: the `listed` inputs, and these opened files. */
    origin(listed, paths) {
        if (paths.length === 0)
            return listed;
        const now = this.idsOf(paths);
        const first = this.known().find((discovery) => discovery.listed === listed && (0,external_node_util_.isDeepStrictEqual)(discovery.files, now));
        return first?.origin ?? (0,hash/* digest */.b)(listed, now);
    }
    /** Call it, with all the opened files, before storing an output that rests on a new one. */
    add(listed, origin, paths) {
        const discovery = { listed, origin, files: this.idsOf(paths) };
        if (this.known().some((known) => (0,external_node_util_.isDeepStrictEqual)(known, discovery)))
            return;
        this.store.put(this.prefix + (0,hash/* digest */.b)(discovery), discovery);
    }
    idsOf(paths) {
        const ids = this.source.files(paths.map(repo_paths/* literalGlob */.Iq));
        return Object.fromEntries(paths.map((path) => [path, ids.get(path) ?? '']));
    }
    /** As they were when the run began, so that both sides count the same files. */
    known() {
        this.discoveries ??= [...this.store.earlier(this.prefix, discoverySchema, { keep: true })];
        return this.discoveries;
    }
}

// EXTERNAL MODULE: ./src/targets/packages.ts
var targets_packages = __webpack_require__(59697);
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

// EXTERNAL MODULE: ./src/core/batch.ts
var batch = __webpack_require__(43347);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/process/opened-files.ts
// The observers in runners/preload find the log's path, and then the folders to watch, on the lines of
// RUBRIC_GATE_OPENED. Each entry that they append is a kind, a space, a path if the kind has one, and a NUL.



/** The files that Node and Python programs open, as far as they run with `env` and the preload. */
class OpenedFiles {
    /** Variables to add, beside those of `withPreload`. */
    env;
    folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'rubric-gate-opened-'));
    log = (0,external_node_path_.join)(this.folder, 'log');
    /** Only paths inside these folders are logged. */
    constructor(folders) {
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
    dispose() {
        (0,external_node_fs_.rmSync)(this.folder, { recursive: true, force: true });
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
// EXTERNAL MODULE: ./src/targets/conversation.ts + 1 modules
var conversation = __webpack_require__(54511);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/python.ts
var process_python = __webpack_require__(16595);
;// CONCATENATED MODULE: ./src/repo/access-times.ts
// The file system notes when a file is read or a link is followed, whatever program does it.




/** Each file is looked at after every answer, so a folder with more is not watched. */
const MOST_FILES = 2000;
const markUnread = (file) => external_node_fs_default().lutimesSync(file, 0, external_node_fs_default().lstatSync(file).mtime);
const isUnread = (file) => (0,repo_paths/* lstatOrNone */.u3)(file)?.atimeMs === 0;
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
        if (files.some((file) => (0,repo_paths/* lstatOrNone */.u3)(file) && !isUnread(file)))
            return true;
        return files.every(isUnread) && links.every((link) => kept.links && isUnread(link)) ? false : undefined;
    };
}

// EXTERNAL MODULE: ./src/repo/revision.ts
var revision = __webpack_require__(6131);
// EXTERNAL MODULE: ./node_modules/signal-exit/dist/mjs/index.js + 1 modules
var mjs = __webpack_require__(7081);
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
class OwnFolders {
    /** The variables that lead to them. */
    env;
    folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'rubric-gate-')));
    forget = (0,mjs/* onExit */.cf)(() => this.remove(), { alwaysLast: true });
    constructor(outer) {
        const [home, temporary] = [(0,external_node_path_.join)(this.folder, 'home'), (0,external_node_path_.join)(this.folder, 'tmp')];
        const real = outer.HOME ?? outer.USERPROFILE;
        for (const folder of [home, temporary])
            (0,external_node_fs_.mkdirSync)(folder);
        if (real)
            mirror(real, home, MIRRORED_LEVELS);
        const homes = Object.fromEntries(Object.entries(outer).filter(([name]) => HOME_VARIABLE.test(name)));
        this.env = { ...(real ? (0,environment/* relocated */.qP)(homes, real, home) : {}), TMPDIR: temporary, TEMP: temporary, TMP: temporary };
    }
    remove() {
        this.forget();
        (0,external_node_fs_.rmSync)(this.folder, { recursive: true, force: true, maxRetries: 3 });
    }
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
    const folders = runtime.once(['own folders', side], () => {
        const made = new OwnFolders(env);
        runtime.onClose(() => made.remove());
        return made;
    });
    return { ...folders.env, ...variables, RUBRIC_GATE_SIDE: side };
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
            if (!(0,repo_paths/* lstatOrNone */.u3)(link)?.isSymbolicLink() || !(0,process_python/* isInside */.FK)(root, (0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(link))))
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
    .refine((reply) => targets_answer/* SAYING_FIELDS */.st.some((field) => field in reply), 'it has no "output" or "error"');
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
    async function talk({ request, tag }, session, read) {
        const answer = async (turn) => read(await session.call((0,targets_answer/* sentCase */.Tk)(turn), tag), (0,targets_answer/* sentCase */.Tk)(turn));
        const observedCalls = () => observer.toolCallsSoFar(tag);
        return (0,conversation/* converse */.i)(request, { answer, observedCalls }, context.llm).finally(session.end);
    }
    if (command) {
        const protocol = {
            schema: lineSchema.transform((reply) => ({ reply })),
            example: '{"id": …, "output": …}',
            adviceFor,
        };
        const lines = new exchange/* LineProgram */.p({ ...launch, command, onLog: printer() }, protocol, processes, concurrency);
        const readLine = (line, sent) => 'failure' in line ? line : (0,targets_answer/* answerOf */.ut)(line.reply, sent, replier);
        return (trials) => {
            const single = trials.filter(({ request }) => !request.testCase.user);
            const asked = lines.ask(single.map(({ request }) => (0,targets_answer/* sentCase */.Tk)(request.testCase))).reverse();
            return trials.map(async (trial) => {
                const { testCase } = trial.request;
                if (testCase.user)
                    return talk(trial, lines.session({ RUBRIC_GATE_TAG: trial.tag }, printer(trial)), readLine);
                return readLine(await asked.pop(), (0,targets_answer/* sentCase */.Tk)(testCase));
            });
        };
    }
    const path = (0,external_node_path_.join)(root, (0,repo_paths/* resolveInside */.LI)(suite.folder, file));
    const pool = new function_pool/* FunctionPool */.Z({ ...launch, root, file: path, export: settings.export, concurrency, adviceFor }, processes);
    function readValue(returned, sent) {
        if ('failure' in returned)
            return { failure: returned.failure, message: returned.message };
        const { value, ms } = returned;
        const answer = (0,targets_answer/* answerOf */.ut)((0,targets_answer/* isAnswer */.Tq)(value) ? value : { output: value }, sent, replier);
        return 'failure' in answer ? answer : { ...(0,targets_answer/* measuredFigures */.wq)({ ms }), ...answer };
    }
    return (trials) => trials.map(async (trial) => {
        const { testCase } = trial.request;
        const read = (returned, sent) => {
            printer(trial)?.(returned.log && `${returned.log.trimEnd()}\n`);
            return readValue(returned, sent);
        };
        if (testCase.user)
            return talk(trial, pool.session(), read);
        return read(await pool.call((0,targets_answer/* sentCase */.Tk)(testCase), trial.tag), (0,targets_answer/* sentCase */.Tk)(testCase));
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

// EXTERNAL MODULE: ./src/calls/observer.ts + 7 modules
var calls_observer = __webpack_require__(39630);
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

// EXTERNAL MODULE: ./src/targets/traces.ts
var targets_traces = __webpack_require__(45654);
;// CONCATENATED MODULE: ./src/targets/relayed.ts




function limitsLatency({ gate, checks, cases }) {
    const all = [...checks, ...cases.flatMap((testCase) => testCase.checks ?? [])];
    return gate.max_rise.latency_ms !== undefined || all.some(({ type }) => type === 'latency');
}
/** What follows a program's model calls, and `relayed`, which gives its environment what sends them there. */
async function observerOf({ suite, settings, context, variables }, { rehearses = false } = {}) {
    const { name, store, llm, runtime } = context;
    const job = (0,environment/* programEnvironment */.yE)(context.env);
    const options = {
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
    };
    const { traces } = runtime;
    const observer = traces
        ? new targets_traces.TracingObserver(options, (trial) => traces.of(suite.file, trial))
        : new calls_observer/* Observer */.n(options);
    // A suite that sets this to nothing has its calls made directly.
    const added = variables.RUBRIC_GATE_RELAY === '' ? {} : await observer.variables();
    return { observer, relayed: (env) => ({ ...withPreload(env), ...added }) };
}

;// CONCATENATED MODULE: ./src/targets/unfetched.ts
// A submodule or an LFS file that nothing fetches is missing on both sides, so a change to it would go unmeasured.






/** By Git LFS's specification. */
const POINTER = { bytes: 1024, start: 'version https://git-lfs.github.com/spec/' };
function isPointer(file) {
    const stats = (0,repo_paths/* lstatOrNone */.u3)(file);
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
    const files = new OpenedFiles(isUsersOwn ? [site.root] : [(0,external_node_path_.dirname)(site.root), source.root]);
    runtime.onClose(() => files.dispose());
    const counted = [...inputs.files().keys(), ...inputs.unlistedInputs().keys()];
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
    const files = [...(0,workflow/* editedWorkflows */.QI)(base, head), ...head.changesSince(base).filter((0,repo_paths/* matcher */.jN)(VARIABLE_FILES))];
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















/** The file that a command runs is an input whether or not `inputs` lists it. */
function inputsOf(suite, settings, { runtime }, opened) {
    const { source, folder } = suite;
    const { command = '', setup = '', function: file } = settings;
    const own = file ? [(0,repo_paths/* resolveInside */.LI)(folder, file)] : [];
    if (own.some((path) => !source.read(path))) {
        throw new bad_setting/* BadSetting */.S('missing-file', `"${own}" does not exist`, 'Write its path relative to the suite.', [
            'function',
        ]);
    }
    const named = () => [...own, ...(0,inputs/* filesNamedIn */.yJ)(source, folder, `${command} ${setup}`)];
    return new targets_inputs/* Inputs */.G(suite, settings, named, {
        builders: (files) => buildersOf(files, source, runtime),
        opened: () => opened.paths(),
    });
}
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
    return (0,targets_answer/* givenSettings */.j)({ modes, variables, steps: !(0,external_node_util_.isDeepStrictEqual)(before, after) && [after] });
}
function programTarget(suite, settings, context) {
    const { source, folder } = suite;
    const { command, setup, env, function: file } = settings;
    const { runtime, head, name } = context;
    const opened = new OpenedInputs(name, source, context.store);
    const inputs = inputsOf(suite, settings, context, opened);
    const verbatim = settings.reply === 'promptfoo';
    const setupReaches = !(0,workflow/* isPlainInstall */.c0)(setup ?? head?.target?.setup ?? '');
    const memo = new remember/* Memo */.lD();
    const listed = () => memo.once('listed', () => {
        const overlooked = [...source.files([...inputs.overlooked().keys()].map(repo_paths/* literalGlob */.Iq))];
        const [hidden] = runtime.base && !head ? hiddenChanges(runtime.base, source, inputs, context) : [];
        const given = {
            file,
            export: settings.export,
            env,
            verbatim,
            overlooked,
            packages: inputs.packages(),
            replay: settings.replay,
            price: settings.price,
            ...hidden,
        };
        const named = inputs.listed && inputs.namedFingerprint;
        return (0,hash/* digest */.b)('command', folder, command, setup, inputs.fingerprint, named, ...(0,targets_answer/* givenSettings */.j)(given));
    });
    const origin = () => memo.once('origin', () => opened.origin(listed(), inputs.onlyOpened()));
    const counted = new Set();
    function countOpened(paths) {
        const unknown = inputs.onlyOpened(paths).filter((path) => !counted.has(path) && !inputs.watches(path));
        for (const path of unknown)
            counted.add(path);
        if (unknown.length > 0)
            opened.add(listed(), origin(), [...inputs.onlyOpened(), ...counted]);
    }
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
            const made = await openSession({ suite, settings, inputs, context, variables, afterBase }, countOpened, sample);
            started.push(made);
            return made;
        });
    }
    if (head && setupReaches)
        runtime.baseSetups.set(name, { start: () => session(false), hasStarted: () => sessions.size > 0 });
    const producer = {
        verbatim,
        origin,
        rebuiltBeside: head && (() => (0,stored/* headStateOf */.f)(head, settings)),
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
    const answers = new stored/* StoredAnswers */.$(producer, context);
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
        unlistedInputs: () => inputs.unlistedInputs(),
        watches: (path) => inputs.watches(path),
        generate: (requests) => answers.generate(requests),
    };
}


/***/ }),

/***/ 73853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ StoredAnswers),
  f: () => (/* binding */ headStateOf)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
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








function headStateOf(head, settings) {
    return { files: new inputs/* Inputs */.G(head, head.target ?? settings, () => []).fingerprint, setup: head.target?.setup };
}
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
    context;
    discarded = new Map();
    head;
    constructor(producer, context) {
        this.producer = producer;
        this.context = context;
    }
    generate(requests) {
        const origin = this.producer.origin();
        const jobs = [];
        const outcomes = requests.map(async (request) => {
            const sent = (0,targets_answer/* sentCase */.Tk)(request.testCase);
            const key = (0,hash/* digest */.b)(STORED_FORMAT, origin, sent, request.draw.sample, ...(0,values/* asList */.DD)(request.testCase.user));
            const known = request.draw.rerun ? undefined : this.read(key);
            // The store may hold messages in a form that is converted today.
            const answer = known && (0,targets_answer/* converted */.H$)(known.value, sent, this.producer.verbatim);
            if (answer && 'failure' in answer)
                return answer;
            if (answer)
                return dated({ ...known, value: known.value.calls ? { ...answer, calls: known.value.calls } : answer });
            if (request.draw.storedOnly)
                return this.context.runtime.answers.get(key) ?? NOT_STORED;
            return this.context.runtime.answers.share(key, async () => this.write(key, await new Promise((settle) => jobs.push({ request, settle }))));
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
        this.head ??= this.producer.rebuiltBeside?.();
        return this.head && (0,hash/* digest */.b)(key, 'borrowed', this.head.setup, isExposed && this.head.files);
    }
    read(key) {
        const { store } = this.context;
        const isDiscarded = (epoch) => (0,remember/* remember */.kY)(this.discarded, epoch, () => store.get(this.markOf(epoch), markSchema) !== undefined);
        const recorded = store.get(key, storedSchema, isDiscarded);
        if (recorded)
            return recorded;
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
