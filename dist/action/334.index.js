export const id = 334;
export const ids = [334];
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

/***/ 24334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tracesOf: () => (/* binding */ tracesOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _calls_reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31173);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72020);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14101);
/* harmony import */ var _model_message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69982);
/* harmony import */ var _report_page_answer_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4606);
/* harmony import */ var _mask_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2481);
// Turns what a verbose run saw into masked text.








/** Where a reply, or an event of a stream, has its text: in OpenAI's chat and responses, Anthropic, Gemini and Ollama. */
const TEXT_PATHS = [
    ['choices', 0, 'message', 'content'],
    ['choices', 0, 'delta', 'content'],
    ['output', 0, 'content', 0, 'text'],
    ['delta'],
    ['content', 0, 'text'],
    ['delta', 'text'],
    ['candidates', 0, 'content', 'parts', 0, 'text'],
    ['message', 'content'],
];
/** A message reads best with its speaker first. */
const YAML_STYLE = {
    lineWidth: 0,
    sortMapEntries: (a, b) => Number(String(b.key) === 'role') - Number(String(a.key) === 'role'),
};
/** An agent sends its tools and its whole history each time, which would bury what is new. */
function newIn(body, before = {}) {
    const changed = Object.entries(body).filter(([field, value]) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(value, before[field]));
    return Object.fromEntries(changed.map(([field, value]) => {
        const earlier = before[field];
        const goesOn = Array.isArray(earlier) && Array.isArray(value) && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(earlier, value.slice(0, earlier.length));
        return [field, goesOn ? value.slice(earlier.length) : value];
    }));
}
function callLines(answer) {
    return (0,_model_message_js__WEBPACK_IMPORTED_MODULE_4__/* .toolCallsOf */ .Ve)(answer).map((call) => `${call.name}(${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1)(call.arguments)})`);
}
function replyText({ reply }) {
    const body = reply.body.toString();
    const events = (0,_calls_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .eventsIn */ .pd)(body);
    const pieces = events.flatMap((event) => TEXT_PATHS.map((path) => (0,_core_values_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(event, path)));
    const text = pieces.filter((piece) => typeof piece === 'string').join('');
    return [text, ...callLines({ tool_calls: (0,_calls_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .readReply */ .Xw)(events).toolCalls })].join('\n').trim() || body;
}
function transcriptOf({ answered, result }) {
    const turns = (0,_model_message_js__WEBPACK_IMPORTED_MODULE_4__/* .turnsOf */ .oA)(answered.messages ?? []);
    const lines = turns.map((turn) => `${(0,_report_page_answer_text_js__WEBPACK_IMPORTED_MODULE_7__/* .speakerOf */ .d5)(turn)}: ${(0,_report_page_answer_text_js__WEBPACK_IMPORTED_MODULE_7__/* .turnText */ .BK)(turn, true)}`);
    if (lines.length === 0)
        lines.push(`input: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .asText */ .e1)(answered.input)}`);
    if (!turns.some(({ tool_calls }) => tool_calls))
        lines.push(...callLines(answered).map((call) => `called: ${call}`));
    if (result.output !== undefined && result.output !== turns.at(-1)?.text)
        lines.push(`output: ${result.output}`);
    return lines.join('\n');
}
function masked(raw, maskOfCase, transcript = '', outcome) {
    const logged = raw.attempts.flatMap(({ calls }) => calls);
    const bodies = logged.map(({ request }) => request.identity.body);
    const replies = logged.map(replyText);
    const log = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(raw.log).trimEnd();
    const mask = (0,_mask_case_js__WEBPACK_IMPORTED_MODULE_3__/* .alsoBare */ .i9)(maskOfCase, [transcript, log, ...replies, JSON.stringify(bodies)].join('\n'));
    // Each text is masked before YAML can escape or indent it, and the whole again for what only its key gives away.
    const maskText = (_key, value) => (typeof value === 'string' ? mask(value) : value);
    const calls = bodies.map((body, index) => ({
        request: mask((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(newIn(body, bodies[index - 1]), maskText, YAML_STYLE).trimEnd()),
        reply: mask(replies[index] ?? ''),
        replayed: logged[index]?.reply.epoch !== undefined,
    }));
    return { outcome: outcome && mask(outcome), transcript: mask(transcript), calls, log: mask(log) };
}
/** A trace for each trial of each case, and then one for what belongs to no one case, if there is any. */
function tracesOf(ready, cases, traces, workspace) {
    const { file } = ready.suite;
    const maskOf = (some) => workspace.maskOf(ready, some.map(({ answered }) => answered));
    const own = cases.flatMap((trials) => trials.map((trial, index) => {
        const { answered, draw, result } = trial;
        const raw = traces.of(file, { caseId: answered.id, sample: draw.sample });
        const outcome = [result.verdict, result.reason].filter(Boolean).join(': ');
        const trace = masked(raw, maskOf([trial]), transcriptOf(trial), outcome);
        return { id: answered.id, trial: trials.length > 1 ? index + 1 : undefined, ...trace };
    }));
    const shared = masked(traces.of(file), maskOf(cases.flat()));
    return shared.log || shared.calls.length > 0 ? [...own, shared] : own;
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
