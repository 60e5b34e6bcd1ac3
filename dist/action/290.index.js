export const id = 290;
export const ids = [290];
export const modules = {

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
// EXTERNAL MODULE: ./src/targets/conversation.ts + 1 modules
var targets_conversation = __webpack_require__(54511);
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
    const document = new files/* Folder */.v(suite.source, suite.folder).document({ written, scope: named });
    if (!document)
        return undefined;
    const { value, locate, path } = document;
    const scope = new lint_scope/* Scope */.HG(named.problems, locate);
    return (0,values/* isFields */.Ce)(value) && key in value ? [value[key], scope.at(key), path] : [value, scope, path];
}
/** A text file or, as `prompts.txt#2`, one of its parts between lines of `---`. */
function readText(suite, written, reader, named) {
    const [, name = written, number] = /^(.+)#(\d+)$/.exec(written) ?? [];
    const [file, second] = new files/* Folder */.v(suite.source, suite.folder).texts([{ written: name, scope: named }]).files;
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
    if (!/\.(json|ya?ml)$/i.test(written)) {
        const content = readText(suite, written, reader, named);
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
    reader.paths.push(file);
    const templates = [];
    const content = (0,template/* mapLeaves */.Lh)(messages, (leaf, path) => {
        if (typeof leaf !== 'string' || path.at(-1) === 'role')
            return leaf;
        const [, link] = /^file:\/\/(.+)$/.exec(leaf) ?? [];
        const at = () => scope.at(...path);
        templates.push(new template/* Template */.Bj(link ? reader.fileLink(link, file, at()) : reader.text(leaf, [file], at)));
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
    const names = [];
    (0,template/* mapLeaves */.Lh)(value, (leaf) => {
        for (const part of leaf instanceof template/* Template */.Bj ? leaf.parts : []) {
            if (typeof part !== 'string')
                names.push('name' in part ? part.name : '');
        }
    });
    return names;
}
/** Whether a case's whole input is added to the template as its last message. */
function leavesOutQuestion({ content }) {
    if (content instanceof template/* Template */.Bj)
        return namesIn(content).length === 0;
    return content.at(-1)?.role !== 'user' && !content.some((turn) => turn.role === 'user' && namesIn(turn).length > 0);
}
/** The template's messages, with the case's own conversation or input wherever the template leaves them out. */
function messagesFor({ content }, testCase, filler, convert) {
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
    filler.reportGaps(prompt.templates, suite.cases);
    if (leavesOutQuestion(prompt))
        (0,unclear_input/* reportUnclearInput */.p)(suite.cases, scope.at('prompt'));
    reportLookalikes(reader.lookalikes, suite.cases);
    const { choices } = filler;
    const toolFiles = typeof settings.tools === 'string' ? [external_node_path_.posix.join(folder, settings.tools)] : [];
    const read = [...reader.paths, ...toolFiles, ...choices.map(([path]) => path)];
    // All that the model is sent is known, so the rest of the repository counts only if `inputs` says so.
    const inputs = new targets_inputs/* Inputs */.G(suite, settings, () => read, { everythingByDefault: false });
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
        const trims = verbatim && api === 'anthropic' && file.content instanceof template/* Template */.Bj;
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
            fingerprint ??= (0,hash/* digest */.b)('prompt', model, params, prompt.content, choices, ...extra(), ...route);
            return fingerprint;
        },
        inputFiles: () => inputs.files(),
        watches: (path) => inputs.watches(path),
        generate: (requests) => requests.map((request) => (request.testCase.user ? conversation : answer)(request, prompt).catch(filling/* Gap */.XQ.failureOf)),
    };
}


/***/ })

};
