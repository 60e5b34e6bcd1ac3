export const id = 53;
export const ids = [53];
export const modules = {

/***/ 8053:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demo: () => (/* binding */ demo)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/commands/reporting.ts + 6 modules
var reporting = __webpack_require__(937);
// EXTERNAL MODULE: ./src/report/model.ts
var model = __webpack_require__(6867);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./src/pipeline.ts + 20 modules
var pipeline = __webpack_require__(1359);
// EXTERNAL MODULE: ./src/source/git.ts
var git = __webpack_require__(5521);
;// CONCATENATED MODULE: ./src/demo/pull-request.ts






/** The user's hooks, signing and name have no place in a throwaway repository. */
const PLAIN_GIT = { GIT_CONFIG_GLOBAL: external_node_os_.devNull, GIT_CONFIG_NOSYSTEM: '1' };
const AUTHOR = ['-c', 'user.name=Rubric Gate demo', '-c', 'user.email=demo@example.invalid'];
/** This file is two folders below the package's root, in src/ and in dist/ alike. */
function exampleFolder(name) {
    return (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_path_.dirname)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)))), 'examples', name);
}
/** Commits an example to a temporary repository with the `base` edits, then the `head` edits, and runs the gate. */
async function gateExample(name, edits, shell) {
    const root = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'rubric-gate-demo-'));
    const commit = (changes) => {
        for (const [path, edit] of Object.entries(changes)) {
            const file = (0,external_node_path_.join)(root, 'evals', path);
            (0,external_node_fs_.writeFileSync)(file, edit((0,external_node_fs_.readFileSync)(file, 'utf8')));
        }
        (0,git/* git */.$Y)(root, ['add', '--all'], { env: PLAIN_GIT });
        (0,git/* git */.$Y)(root, [...AUTHOR, 'commit', '--message', name], { env: PLAIN_GIT });
        return (0,git/* git */.$Y)(root, ['rev-parse', 'HEAD']);
    };
    try {
        (0,external_node_fs_.cpSync)(exampleFolder(name), (0,external_node_path_.join)(root, 'evals'), { recursive: true });
        (0,git/* git */.$Y)(root, ['init'], { env: PLAIN_GIT });
        const base = commit(edits.base ?? {});
        commit(edits.head);
        return await (0,pipeline/* check */.z6)({ suites: [], base }, { ...shell, cwd: root });
    }
    finally {
        (0,external_node_fs_.rmSync)(root, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(7597);
;// CONCATENATED MODULE: ./src/demo/recorded-judge.ts





const recordingsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ output: schemas/* string */.YjP(), judgements: schemas/* array */.YOg(schemas/* unknown */.L5J()).min(1) }));
const requestSchema = schemas/* object */.Ikc({ messages: schemas/* array */.YOg(schemas/* object */.Ikc({ content: schemas/* string */.YjP() })) });
/** A loopback Chat Completions endpoint that replays each output's recorded judgements in turn. */
async function startRecordedJudge(file) {
    const recordings = recordingsSchema
        .parse(JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8')))
        .map((item) => ({ ...item, turn: 0 }));
    const server = (0,external_node_http_.createServer)(async (request, response) => {
        const asked = requestSchema.safeParse(await (0,consumers_.json)(request).catch(() => undefined)).data?.messages.at(-1)?.content;
        const recording = recordings.find(({ output }) => asked?.includes(output));
        const content = JSON.stringify(recording?.judgements[recording.turn++ % recording.judgements.length]);
        const body = recording
            ? { model: 'recorded', choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }] }
            : { error: { message: 'The demo has no recorded judgement of this output.' } };
        response.writeHead(recording ? 200 : 400, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    });
    await (0,external_node_events_.once)(server.listen(0, '127.0.0.1'), 'listening');
    return {
        url: `http://127.0.0.1:${server.address().port}/v1`,
        stop: () => server.close().closeAllConnections(),
    };
}

;// CONCATENATED MODULE: ./src/demo/demo.ts






const RECORDED = 'The judgements are recorded, not live, and model-labelled: Claude wrote them along with the example. ' +
    'Set JUDGE_API_KEY and add --live to use a real judge.';
/** Returns the exit code, which is 0 when the gate reached a verdict: blocking is what the demo is there to show. */
async function demo(flags, shell) {
    const say = (text) => shell.stdout.write(`${text}\n`);
    say('1. A pull request shortens the replies of a refund-support assistant.\n');
    const refunds = await shortenReplies(flags, shell);
    await (0,reporting/* present */.Eb)(refunds, { ...flags, baseRef: 'main' }, shell);
    if (refunds.status === 'error' || refunds.status === 'invalid')
        return model/* EXIT_CODES */.a[refunds.status];
    say('\n2. A pull request breaks a ticket extractor. A schema and checks catch it, with no judge.\n');
    const breakTickets = (text) => text.replace('"category": "billing"', '"category": "shipping"').replace('"urgency": "low"', '"urgency": "medium"');
    await (0,reporting/* present */.Eb)(await gateExample('tickets', { head: { 'outputs.jsonl': breakTickets } }, shell), { baseRef: 'main' }, shell);
    say('\nBoth ran in temporary repositories. To gate your own, run "rubric-gate init" in it.');
    return 0;
}
async function shortenReplies({ live, model = live ? undefined : 'recorded' }, shell) {
    const folder = (0,external_node_path_.join)(exampleFolder('refunds'), 'demo');
    const edits = {
        base: {
            'refunds.eval.yml': (text) => model ? text.replace(/model: \S+/, () => `model: ${JSON.stringify(model)}`) : text,
        },
        head: { 'outputs.jsonl': () => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'shorter-outputs.jsonl'), 'utf8') },
    };
    if (live)
        return gateExample('refunds', edits, shell);
    const judge = await startRecordedJudge((0,external_node_path_.join)(folder, 'judgements.json'));
    const report = await gateExample('refunds', edits, { ...shell, env: { JUDGE_BASE_URL: judge.url } }).finally(judge.stop);
    return { ...report, notes: [RECORDED, ...report.notes] };
}


/***/ })

};
