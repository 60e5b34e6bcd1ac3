export const id = 1;
export const ids = [1];
export const modules = {

/***/ 8001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showPrompt: () => (/* binding */ showPrompt)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3916);
/* harmony import */ var _lint_problem_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4522);
/* harmony import */ var _llm_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7627);
/* harmony import */ var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9577);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8992);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1793);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3872);
/* harmony import */ var _prompt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9301);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4530);
/* harmony import */ var _rubric_for_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9044);










const NO_OUTPUT_YET = "(the target's output goes here)";
function findTask(suites, id) {
    const ids = [];
    for (const ready of suites) {
        const { suite, inspector } = ready;
        for (const testCase of [...suite.cases, ...(suite.calibration ?? [])]) {
            const rubric = (0,_rubric_for_js__WEBPACK_IMPORTED_MODULE_4__/* .rubricFor */ .f)(suite, testCase);
            if (!rubric || !suite.judge)
                continue;
            const task = { testCase, rubric, context: suite.context, settings: suite.judge, inspector };
            if (id === undefined || id === testCase.id)
                return { ready, task };
            ids.push(testCase.id);
        }
    }
    if (ids.length === 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb('No case here has a rubric or criteria, so the judge is sent nothing.');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`No judged case has the id "${id}". The ids are ${(0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .list */ .p_)(ids)}.`);
}
/** The case with its output, and a caveat if a run would not send exactly that. */
async function answered({ suite, target, inspector }, testCase) {
    const live = target && suite.cases.includes(testCase);
    const [stored] = live ? await target.generate([{ testCase, draw: { sample: '', storedOnly: true } }]) : [];
    if (stored && (0,_llm_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .failed */ .g)(stored)) {
        return [
            { ...testCase, output: NO_OUTPUT_YET },
            'The target has not answered this case yet: run it to see its output here.',
        ];
    }
    const whole = { ...testCase, ...stored?.value };
    const [inspection] = await inspector.inspect([whole]);
    return inspection?.stoppedAt ? [whole, `A run stops this case before the judge: ${inspection.reason}`] : [whole];
}
async function describeCalls(ready, task, wholeBody) {
    const { rubric, context, settings } = task;
    const [testCase, caveat] = await answered(ready, task.testCase);
    const checks = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .answerChecks */ .IW)({ ...task, testCase });
    if ('failure' in checks)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e4(checks.message);
    const calls = (0,_prompt_js__WEBPACK_IMPORTED_MODULE_2__/* .buildCalls */ ._6)(rubric, testCase, context, checks);
    const texts = calls.map((call, index) => {
        const { model, messages, params } = (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRequest */ .L7)(call, context, settings, true);
        if (wholeBody)
            return JSON.stringify({ model, messages, ...params }, null, 2);
        const which = calls.length > 1 ? `call ${index + 1}, ` : '';
        return call.messages.map(({ role, content }) => `----- ${which}${role} -----\n${content}`).join('\n');
    });
    const headline = `${ready.suite.name}, case ${testCase.id}: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(calls.length, 'call')} to ${settings.model}.`;
    const mask = ready.inspector.masker(testCase) ?? ((text) => text);
    return {
        content: mask(texts.map((text) => `${text}\n`).join('\n')),
        summary: mask([headline, caveat].filter(Boolean).join('\n')),
    };
}
/** The `prompt` command. */
async function showPrompt(suites, flags, shell) {
    const workspace = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_0__/* .openWorkspace */ .OH)({ suites, cacheDir: flags.cacheDir }, shell);
    try {
        if ((0,_lint_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .hasErrors */ .C)(workspace.problems))
            return { written: [], problems: workspace.problems, summary: '' };
        const { ready, task } = findTask(workspace.suites, flags.case);
        const { content, summary } = await describeCalls(ready, task, flags.body ?? false);
        // A pipe gets the exact text. A terminal or a workflow log would obey parts of it.
        const obeyed = shell.stdout.isTTY || shell.env.GITHUB_ACTIONS;
        return { written: [], problems: [], summary, content: obeyed ? (0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_9__/* .defuseCommands */ .pq)((0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_9__/* .printable */ .g$)(content)) : content };
    }
    finally {
        workspace.close();
    }
}


/***/ })

};
