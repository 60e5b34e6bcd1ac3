export const id = 466;
export const ids = [466];
export const modules = {

/***/ 9247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ replySchema),
/* harmony export */   Tk: () => (/* binding */ sentCase),
/* harmony export */   Ut: () => (/* binding */ answerSchema),
/* harmony export */   ut: () => (/* binding */ answerOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7597);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8992);


const records = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()));
const ANSWER_FIELDS = ['output', 'messages', 'tool_calls', 'error'];
/** What the store holds for a case. */
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    messages: records.optional(),
    tool_calls: records.optional(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    latency_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    cost_usd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** What a command or a deployment says about a case. Many languages write null for a field that is not set. */
const replySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    messages: records.nullish(),
    tool_calls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((call) => (typeof call === 'string' ? { name: call } : call), records.element))
        .nullish(),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional(),
    latency_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).nullish(),
    cost_usd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).nullish(),
})
    .refine((reply) => ANSWER_FIELDS.some((field) => reply[field] !== undefined), 'it has no "output" or "error"');
/** A case as a target sees it: nothing that it will be measured against, and no earlier answer. */
function sentCase({ id, input, messages, context, tags, vars }) {
    const fields = Object.entries({ input, messages, context, tags }).filter(([, value]) => value !== undefined);
    return { ...vars, id, ...Object.fromEntries(fields) };
}
/** `name` starts the message for a reply that reports an error. */
function answerOf(reply, sent, name, mask) {
    const { error, context, ...fields } = reply;
    if (error)
        return { failure: 'fault', message: `${name} reported an error: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(mask((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(error)), 500)}` };
    const answer = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
    if (context)
        answer.context = [context].flat().map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1);
    // The calls in the conversation so far are not this answer's.
    if (sent.messages && !answer.messages)
        answer.tool_calls ??= [];
    return answer;
}


/***/ }),

/***/ 4456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ inputGlobs),
/* harmony export */   aM: () => (/* binding */ inputsFingerprint),
/* harmony export */   yJ: () => (/* binding */ filesNamedIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checks_bad_setting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4755);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5261);



/** A suite's own file is no input: its target settings count by themselves, and the rest is the ruler. */
const WHOLE_REPOSITORY = ['**', '!**/*.eval.{yml,yaml,json}'];
const fingerprints = new WeakMap();
/** `inputs` as globs from the repository's root. A folder stands for all that is in it. */
function inputGlobs(source, folder, inputs) {
    const globs = inputs.flatMap((input, index) => {
        const sign = input.startsWith('!') ? '!' : '';
        const path = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveInside */ .LI)(folder, input.slice(sign.length)).replace(/\/$/, '');
        // Either may be meant by app/[id]/page.ts.
        const spellings = [...new Set([path, (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .literalGlob */ .Iq)(path)])];
        const globs = path === '.' ? ['**'] : spellings.flatMap((glob) => [glob, `${glob}/**`]);
        if (sign || source.glob(globs).length > 0)
            return globs.map((glob) => sign + glob);
        // With a mistyped input, every later change to the real files would pass unseen.
        const fix = 'Write it relative to the suite, and name files that git does not ignore.';
        throw new _checks_bad_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .BadSetting */ .S('missing-file', `the input "${input}" matches no file`, fix, ['inputs', index]);
    });
    return globs.length > 0 && globs.every((glob) => glob.startsWith('!')) ? [...WHOLE_REPOSITORY, ...globs] : globs;
}
/** The repository's files that a shell command names, such as the script that it runs. */
function filesNamedIn(source, folder, command) {
    const words = [...command.matchAll(/"([^"]+)"|'([^']+)'|[^\s"'=;&|<>()]+/g)].map((m) => m[1] ?? m[2] ?? m[0]);
    return source.glob(words.map((word) => (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .literalGlob */ .Iq)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word))));
}
/** A hash of the files that match, by default the whole repository. Many suites ask the same of one source. */
function inputsFingerprint(source, globs) {
    const known = fingerprints.get(source) ?? new Map();
    const key = JSON.stringify(globs);
    const fingerprint = known.get(key) ?? source.fingerprint(globs.length > 0 ? globs : WHOLE_REPOSITORY);
    fingerprints.set(source, known.set(key, fingerprint));
    return fingerprint;
}


/***/ }),

/***/ 6466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  promptTarget: () => (/* binding */ promptTarget)
});

// EXTERNAL MODULE: ./src/checks/check-schema.ts + 1 modules
var check_schema = __webpack_require__(4509);
// EXTERNAL MODULE: ./src/checks/duration.ts
var duration = __webpack_require__(5213);
// EXTERNAL MODULE: ./src/hash.ts
var hash = __webpack_require__(6495);
// EXTERNAL MODULE: ./src/lint/wording.ts
var wording = __webpack_require__(6653);
// EXTERNAL MODULE: ./src/llm/request.ts
var request = __webpack_require__(1394);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/target/answer.ts
var target_answer = __webpack_require__(9247);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/checks/json-path.ts
var json_path = __webpack_require__(8051);
// EXTERNAL MODULE: ./src/source/paths.ts
var paths = __webpack_require__(5261);
// EXTERNAL MODULE: ./src/suite/files.ts + 1 modules
var suite_files = __webpack_require__(4605);
// EXTERNAL MODULE: ./src/suite/values.ts
var values = __webpack_require__(6848);
;// CONCATENATED MODULE: ./src/target/filling.ts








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
}
function variablesOf(testCase) {
    const context = testCase.context && { context: testCase.context.join('\n\n') };
    return { ...((0,values/* isFields */.Ce)(testCase.input) ? testCase.input : {}), ...(0,target_answer/* sentCase */.Tk)(testCase), ...context };
}
function textFor({ name, scope }, variables) {
    const value = Object.hasOwn(variables, name) ? variables[name] : (0,json_path/* valueAt */.f)(variables, (0,json_path/* parsePath */.R)(name));
    if (value !== undefined)
        return (0,src_text/* asText */.e1)(value ?? '');
    const known = Object.keys(variables);
    const fix = /^(expected|labels)\b/.test(name)
        ? 'Remove it: a target never sees what it is measured against.'
        : `Add it to the case, or use one of ${(0,src_text/* list */.p_)(known, 12)}.`;
    throw new Gap(scope, 'unknown-variable', `has no variable ${(0,wording/* quote */.hD)(name)}${(0,wording/* didYouMean */.au)((0,wording/* closest */.kp)(name, known))}`, fix);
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
            return 'name' in part ? textFor(part, variables) : this.choose(part, variables);
        });
        return texts.join('');
    }
    choose({ folder, path: parts, scope }, variables) {
        const written = this.fill(parts, variables);
        const path = external_node_path_.posix.join(folder, written.replaceAll('\\', '/'));
        if (!this.chosen.has(path)) {
            // Only files that git lists: a case must not be able to send .env to a model.
            const listed = this.source.glob([(0,paths/* literalGlob */.Iq)(path)]).length > 0;
            const [file] = listed ? new suite_files/* Folder */.v(this.source, folder).texts([{ written, scope }]).files : [];
            this.chosen.set(path, file?.text.replace(/\n$/, ''));
        }
        const text = this.chosen.get(path);
        if (text !== undefined)
            return text;
        const fix = 'Correct the case, or add the file to the repository. The path starts from the folder of this file.';
        throw new Gap(scope, 'missing-file', `chooses ${(0,wording/* quote */.hD)(written)}, which is not a file in the repository`, fix);
    }
}

// EXTERNAL MODULE: ./src/target/inputs.ts
var target_inputs = __webpack_require__(4456);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(7597);
// EXTERNAL MODULE: ./src/lint/scope.ts
var lint_scope = __webpack_require__(5425);
// EXTERNAL MODULE: ./src/suite/syntax/text-map.ts
var text_map = __webpack_require__(108);
;// CONCATENATED MODULE: ./src/target/template.ts





const TAG = /\\\{[{%]|\{\{>((?:[^{}\n]|\{\{[^{}\n]*\}\})*)\}\}|\{\{\{([^{}]*)\}\}\}|\{\{([^{}]*)\}\}|\{%[^%\n]*%\}/g;
const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_ -]*(\.[\p{L}\p{N}_-]+|\[\d+\])*$/u;
const MOST_INCLUDES = 1000;
/** Reads templates, with the files that they always include. Problems go to the scopes that it is given. */
class TemplateReader {
    source;
    includes = 0;
    constructor(source) {
        this.source = source;
    }
    file({ path, text }, named, holders = []) {
        const map = new text_map/* TextMap */.A(path, text);
        const scopeAt = (offset, length) => new lint_scope/* Scope */.HG(named.problems, () => map.place(offset, length));
        return this.text(text.replace(/\n$/, ''), [...holders, path], scopeAt);
    }
    /** `files` ends with the file that holds the text, after those that include it. */
    text(text, files, scopeAt) {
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
            else if (NAME.test(name))
                parts.push({ name, scope });
            else {
                const fix = `Templates have no filters, loops or conditions. To send it as it is, write \\${tag.slice(0, 2)}.`;
                scope.report('invalid-value', `${(0,wording/* quote */.hD)(tag)} is neither a {{variable}} nor an {{> included/file}}`, fix);
            }
        }
        return [...parts, text.slice(done)].filter((part) => part !== '');
    }
    include(written, files, scope) {
        const folder = external_node_path_.posix.dirname(files.at(-1) ?? '');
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
        return new suite_files/* Folder */.v(this.source, folder).texts([{ written, scope }]).files.flatMap((file, index) => {
            if (!files.includes(file.path))
                return [index > 0 ? '\n\n' : '', ...this.file(file, scope, files)];
            scope.report('invalid-value', `${(0,wording/* quote */.hD)(written)} includes itself`, 'Remove this include.');
            return [];
        });
    }
}

;// CONCATENATED MODULE: ./src/target/prompt-file.ts





/** A piece of text in a prompt, with its tags. */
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
const chatSchema = schemas/* array */.YOg(schemas/* looseObject */._H3({ role: schemas/* string */.YjP() })).min(1);
const toolsSchema = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()));
/** A copy of a JSON value with `change` applied to every leaf. */
function mapLeaves(value, change, path = []) {
    if (Array.isArray(value))
        return value.map((item, index) => mapLeaves(item, change, [...path, index]));
    if (!(0,values/* isFields */.Ce)(value) || value instanceof Template)
        return change(value, path);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change, [...path, key])]));
}
/** The list that a file holds, either bare or under `key`. */
function readList(suite, written, key, named) {
    const document = new suite_files/* Folder */.v(suite.source, suite.folder).document({ written, scope: named });
    if (!document)
        return undefined;
    const { value, locate, path } = document;
    const scope = new lint_scope/* Scope */.HG(named.problems, locate);
    return (0,values/* isFields */.Ce)(value) && key in value ? [value[key], scope.at(key), path] : [value, scope, path];
}
function readPrompt(suite, written, named) {
    const reader = new TemplateReader(suite.source);
    if (!/\.(json|ya?ml)$/i.test(written)) {
        const [file, second] = new suite_files/* Folder */.v(suite.source, suite.folder).texts([{ written, scope: named }]).files;
        if (second)
            named.report('invalid-value', 'the prompt matches several files', 'Write a suite for each prompt.');
        const content = file && new Template(reader.file(file, named));
        return content && { content, templates: [content] };
    }
    const [messages, scope, file = ''] = readList(suite, written, 'messages', named) ?? [];
    if (!scope)
        return undefined;
    if (!chatSchema.safeParse(messages).success) {
        const fix = 'List messages that each have a "role" and "content", or give a text prompt a name such as prompt.txt.';
        scope.report('invalid-value', 'the prompt is not a list of chat messages', fix);
        return undefined;
    }
    const templates = [];
    const content = mapLeaves(messages, (leaf, path) => {
        if (typeof leaf !== 'string' || path.at(-1) === 'role')
            return leaf;
        templates.push(new Template(reader.text(leaf, [file], () => scope.at(...path))));
        return templates.at(-1);
    });
    return { content: content, templates };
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

;// CONCATENATED MODULE: ./src/target/prompt.ts










/** Reports each tag once, with the first case that cannot fill it. */
function reportGaps({ templates }, cases, filler) {
    const tags = templates.flatMap(({ parts }) => parts).filter((part) => typeof part !== 'string');
    const gaps = new Map();
    for (const testCase of cases) {
        const variables = variablesOf(testCase);
        for (const tag of tags) {
            try {
                filler.fill([tag], variables);
            }
            catch (gap) {
                if (!(gap instanceof Gap))
                    throw gap;
                const first = gaps.get(tag);
                if (first)
                    first.others++;
                else
                    gaps.set(tag, { gap, id: testCase.id, others: 0 });
            }
        }
    }
    for (const { gap, id, others } of gaps.values()) {
        const more = others > 0 ? ` (like ${(0,src_text/* count */.U9)(others, 'other case')})` : '';
        gap.scope.report(gap.rule, `case ${(0,wording/* quote */.hD)(id)}${more} ${gap.message}`, gap.fix);
    }
}
/** The names of the variables in a part of a prompt. A file that the case chooses counts as one with no name. */
function namesIn(value) {
    const names = [];
    mapLeaves(value, (leaf) => {
        for (const part of leaf instanceof Template ? leaf.parts : []) {
            if (typeof part !== 'string')
                names.push('name' in part ? part.name : '');
        }
    });
    return names;
}
/** The template's messages, with the case's own conversation or input wherever the template leaves them out. */
function messagesFor({ content }, testCase, filler) {
    const variables = variablesOf(testCase);
    const logged = namesIn(content).includes('messages') ? [] : (testCase.messages ?? []);
    const putsTheQuestion = (part) => namesIn(part).some((name) => logged.length === 0 || /^input\b/.test(name));
    const role = putsTheQuestion(content) ? 'user' : 'system';
    const chat = content instanceof Template ? [{ role, content }] : content;
    const fill = (leaf) => (leaf instanceof Template ? filler.fill(leaf.parts, variables) : leaf);
    const messages = mapLeaves(chat, fill);
    const question = chat.findLastIndex((message) => message.role === 'user' && putsTheQuestion(message));
    if (question >= 0) {
        const asked = logged.findLastIndex((turn) => turn.role === 'user');
        const repeated = asked >= 0 && logged[asked]?.content === testCase.input;
        return messages.toSpliced(question, 0, ...(repeated ? logged.slice(0, asked) : logged));
    }
    // A logged conversation ends with the reply that is now to be made afresh.
    const turns = logged.slice(0, logged.findLastIndex((turn) => turn.role !== 'assistant') + 1);
    if (turns.length > 0)
        return [...messages, ...turns];
    return messages.at(-1)?.role === 'user' ? messages : [...messages, { role: 'user', content: (0,src_text/* asText */.e1)(testCase.input) }];
}
/** An empty or cut-off reply is what the application would have given, so it is an output to be measured. */
function read({ content, toolCalls, refusal, finishReason, latencyMs, costUsd }) {
    const output = content || refusal || '';
    if (!output && finishReason === 'content_filter')
        throw new request/* UnusableReply */.M("was withheld by the provider's filter");
    return {
        output,
        ...(toolCalls.length > 0 && { tool_calls: toolCalls }),
        latency_ms: Math.round(latencyMs),
        ...(costUsd !== null && { cost_usd: costUsd }),
    };
}
function promptTarget(suite, settings, { llm }, scope) {
    const { source } = suite;
    const { model = '', price } = settings;
    const prompt = readPrompt(suite, settings.prompt ?? '', scope.at('prompt'));
    const tools = readTools(suite, settings.tools, scope.at('tools'));
    if (!prompt)
        return undefined;
    const filler = new Filler(source);
    reportGaps(prompt, suite.cases, filler);
    const chosen = [...filler.chosen].sort(([a], [b]) => (a < b ? -1 : 1));
    const inputs = (0,target_inputs/* inputGlobs */.AQ)(source, suite.folder, (0,check_schema/* listOf */.c3)(settings.inputs));
    const params = { ...settings.params, ...(tools.length > 0 && { tools }) };
    const timeout = settings.timeout === undefined ? undefined : (0,duration/* millisecondsOf */.W)(settings.timeout) / 1000;
    // All that the model is sent is known, so the rest of the repository counts only if `inputs` says so.
    const extra = () => inputs.length > 0 && (0,target_inputs/* inputsFingerprint */.aM)(source, inputs);
    let fingerprint;
    async function answer({ testCase, draw }, file) {
        try {
            const messages = messagesFor(file, testCase, filler);
            const identity = (0,hash/* digest */.b)(messages, params, extra());
            const request = { model, messages, params, identity, timeout, price, shape: target_answer/* answerSchema */.Ut, read };
            const outcome = await llm.ask({ role: 'target', ...request }, draw);
            // The calls in the conversation so far are not this answer's.
            if ('failure' in outcome || !testCase.messages)
                return outcome;
            return { ...outcome, value: { tool_calls: [], ...outcome.value } };
        }
        catch (gap) {
            if (!(gap instanceof Gap))
                throw gap;
            return { failure: 'fault', message: `The prompt cannot be filled in: the case ${gap.message}. ${gap.fix}` };
        }
    }
    return {
        model,
        get fingerprint() {
            fingerprint ??= (0,hash/* digest */.b)('prompt', model, params, prompt.content, chosen, extra());
            return fingerprint;
        },
        generate: (requests) => Promise.all(requests.map((request) => answer(request, prompt))),
    };
}


/***/ })

};
