export const id = 494;
export const ids = [494];
export const modules = {

/***/ 494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  exportAs: () => (/* binding */ exportAs)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/lint/problem.ts
var problem = __webpack_require__(4522);
// EXTERNAL MODULE: ./src/lint/rubric.ts
var lint_rubric = __webpack_require__(7612);
// EXTERNAL MODULE: ./src/lint/scope.ts
var lint_scope = __webpack_require__(5425);
// EXTERNAL MODULE: ./src/source/disk.ts
var disk = __webpack_require__(3284);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/workspace.ts + 6 modules
var src_workspace = __webpack_require__(1793);
// EXTERNAL MODULE: ./src/suite/files.ts + 1 modules
var files = __webpack_require__(4605);
// EXTERNAL MODULE: ./src/suite/values.ts
var values = __webpack_require__(6848);
// EXTERNAL MODULE: ./src/lint/anchors.ts
var lint_anchors = __webpack_require__(8987);
// EXTERNAL MODULE: ./src/suite/scale.ts
var suite_scale = __webpack_require__(9970);
// EXTERNAL MODULE: ./src/suite/rubric-schema.ts
var rubric_schema = __webpack_require__(9711);
;// CONCATENATED MODULE: ./src/suite/export/exported.ts

function sees(criterion, field) {
    return (criterion.evidence ?? rubric_schema/* EVIDENCE */.S4).includes(field);
}
/** What a criterion asks of the judge, a paragraph each, apart from its anchors. */
function instructions(criterion, suite) {
    const { id, description, steps = [], tree } = criterion;
    const documents = sees(criterion, 'context') ? (suite?.context ?? []) : [];
    return [
        description?.trim() || `Judge the output's ${id.replaceAll('_', ' ')}.`,
        ...steps,
        ...(tree === undefined ? [] : [`Decide as follows.\n${treeText(tree, '')}`]),
        ...documents.map(({ text }) => `Reference document:\n${text.trim()}`),
    ];
}
function treeText(node, indent) {
    if (typeof node !== 'object')
        return `The level is ${node}.`;
    const question = 'ask' in node ? node.ask : `Does the output pass the check ${JSON.stringify(node.check)}?`;
    const branch = (answer) => `\n${indent}- If ${answer}: ${treeText(node[answer], `${indent}  `)}`;
    return question + branch('yes') + branch('no');
}
/** A gap for each criterion that `find` gives a key, a message and a fix. */
function criterionGaps(rubric, find) {
    return rubric.criteria.flatMap((criterion, index) => {
        const [key, message, fix] = find(criterion) || [];
        if (!key || !fix)
            return [];
        return [{ path: ['rubric', 'criteria', index, key], message: `criterion "${criterion.id}": ${message}`, fix }];
    });
}
function treeGaps(rubric) {
    return criterionGaps(rubric, ({ tree }) => tree !== undefined && [
        'tree',
        'its decision tree became instructions, so a model follows it and runs its checks, instead of code',
        'Compare some scores from both tools before you rely on it.',
    ]);
}

;// CONCATENATED MODULE: ./src/suite/export/deepeval.ts



/** GEval's scores are whole numbers from 0 to this. */
const TOP_SCORE = 10;
const PARAMS = {
    input: 'INPUT',
    output: 'ACTUAL_OUTPUT',
    expected: 'EXPECTED_OUTPUT',
    context: 'CONTEXT',
    tool_calls: 'TOOLS_CALLED',
};
/** A JSON string is also a Python string. */
const python = (text) => JSON.stringify(text);
function toDeepEval({ rubric, suite }) {
    const { criteria, pass_threshold } = rubric;
    const table = (entries) => entries.map(([id, n]) => `${python(id)}: ${n}`).join(', ');
    const minimums = criteria.flatMap((criterion) => {
        const least = minimumOf(criterion);
        return least === undefined ? [] : [[criterion.id, least]];
    });
    const text = `"""Written by rubric-gate export. Give \`metrics\` to DeepEval, or call passes() for the rubric's own verdict."""

from deepeval.metrics import GEval
from deepeval.metrics.g_eval import Rubric
from deepeval.test_case import LLMTestCase, SingleTurnParams

MODEL = ${suite?.judge ? python(suite.judge.model) : "None  # DeepEval's default"}
PASS_THRESHOLD = ${pass_threshold}
WEIGHTS = {${table(criteria.map(({ id, weight }) => [id, weight]))}}
MINIMUMS = {${table(minimums)}}

metrics = [
${criteria.map((criterion) => metric(criterion, pass_threshold, suite)).join('\n')}
]


def passes(test_case: LLMTestCase) -> bool:
    scores = {metric.name: metric.measure(test_case) for metric in metrics}
    total = sum(weight * scores[name] for name, weight in WEIGHTS.items()) / sum(WEIGHTS.values())
    return round(total, 9) >= PASS_THRESHOLD and all(scores[name] >= least for name, least in MINIMUMS.items())
`;
    const weights = {
        path: ['rubric', 'pass_threshold'],
        message: "DeepEval has no weights: it holds each metric to a threshold of its own, here its min or else the rubric's",
        fix: "For the weighted verdict, call the exported file's passes(test_case).",
    };
    const rescaled = criterionGaps(rubric, (criterion) => (0,suite_scale/* scaleOf */._K)(criterion).high > TOP_SCORE && [
        'scale',
        `${criterion.scale} became 0 to ${TOP_SCORE}, the widest scale that GEval has`,
        'Reword any text that names a score.',
    ]);
    const unseen = criterionGaps(rubric, (criterion) => {
        const lacking = ['expected', 'context', 'tool_calls', 'messages'].filter((field) => sees(criterion, field) &&
            !paramsOf(criterion, suite).some((param) => param === field) &&
            (suite ? suite.cases.some((testCase) => testCase[field] !== undefined) : criterion.evidence));
        const message = `the judge is not shown ${lacking.join(' or ')}: GEval reads one turn, and only fields that every case has`;
        return (lacking.length > 0 && ['evidence', message, 'Extend evaluation_params, or use ConversationalGEval for messages.']);
    });
    return { text, gaps: [...(criteria.length > 1 ? [weights] : []), ...rescaled, ...unseen, ...treeGaps(rubric)] };
}
function minimumOf(criterion) {
    return criterion.min === undefined ? undefined : (0,suite_scale/* normalise */.j7)((0,suite_scale/* levelOf */.In)(criterion.min), (0,suite_scale/* scaleOf */._K)(criterion));
}
/** GEval refuses a test case that lacks one of its parameters. */
function paramsOf(criterion, suite) {
    const alwaysThere = (field) => field === 'input' ||
        field === 'output' ||
        (suite ? suite.cases.every((testCase) => testCase[field] !== undefined) : criterion.evidence !== undefined);
    const fields = Object.keys(PARAMS).filter((f) => sees(criterion, f) && alwaysThere(f));
    return fields.length > 0 ? fields : ['output'];
}
function metric(criterion, threshold, suite) {
    // Once it has steps, GEval no longer shows the judge `criteria`, so the description is the first step too.
    const steps = instructions(criterion, suite);
    const items = (lines) => lines.map((line) => `\n            ${line},`).join('');
    const rubric = bands(criterion).map(({ low, high, text }) => `Rubric(score_range=(${low}, ${high}), expected_outcome=${python(text)})`);
    return `    GEval(
        name=${python(criterion.id)},
        criteria=${python(steps[0] ?? '')},
        evaluation_steps=[${items(steps.map(python))}
        ],
        rubric=[${items(rubric)}
        ],
        evaluation_params=[${paramsOf(criterion, suite)
        .map((field) => `SingleTurnParams.${PARAMS[field]}`)
        .join(', ')}],
        threshold=${minimumOf(criterion) ?? threshold},
        model=MODEL,
    ),`;
}
/** The anchors as GEval wants them: apart, and covering both ends, since it takes its scale from them. */
function bands(criterion) {
    const scale = (0,suite_scale/* scaleOf */._K)(criterion);
    const rescale = (level) => scale.high > TOP_SCORE ? Math.round((0,suite_scale/* normalise */.j7)(level, scale) * TOP_SCORE) : level;
    const anchors = Object.entries(criterion.anchors ?? {}).flatMap(([key, text]) => {
        const band = (0,lint_anchors/* bandOf */.B)(key, scale);
        return band ? [{ low: rescale(band.low), high: rescale(band.high), text }] : [];
    });
    const [low, high] = [rescale(scale.low), rescale(scale.high)];
    if (!anchors.some((band) => band.low === low))
        anchors.push({ low, high: low, text: 'Does not meet the criterion.' });
    if (!anchors.some((band) => band.high === high))
        anchors.push({ low: high, high, text: 'Meets the criterion.' });
    const apart = [];
    for (const band of anchors.sort((a, b) => a.low - b.low || a.high - b.high)) {
        const last = apart.at(-1);
        if (last && band.high <= last.high)
            last.text += ` Or: ${band.text}`;
        else
            apart.push({ ...band, low: Math.max(band.low, (last?.high ?? -1) + 1) });
    }
    return apart;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/suite/export/promptfoo.ts



const HEADER = `# Written by rubric-gate export. In a promptfoo config: defaultTest: file://THIS_FILE
# The judge is shown these variables of a test, where it has them: input, expected, context, messages, tool_calls.
`;
const VARIABLES = {
    context: 'Context',
    input: 'Input',
    messages: 'Conversation',
    tool_calls: 'Tool calls',
    expected: 'Reference answer',
};
function toPromptfoo({ rubric, suite }) {
    const test = {
        threshold: rubric.pass_threshold,
        options: suite?.judge && { provider: `openai:chat:${suite.judge.model}` },
        assert: rubric.criteria.map((criterion) => ({
            type: 'llm-rubric',
            metric: criterion.id,
            weight: criterion.weight,
            value: rubricText(criterion, suite),
        })),
    };
    const minimums = criterionGaps(rubric, ({ min }) => min !== undefined && [
        'min',
        `min (${min}) is left out: under a test's threshold, promptfoo lets no single assertion fail the test`,
        'To enforce it, give the test an assertScoringFunction that reads this metric.',
    ]);
    return {
        text: HEADER + (0,dist/* stringify */.As)(test, { lineWidth: 0, blockQuote: 'literal' }),
        gaps: [...minimums, ...treeGaps(rubric)],
    };
}
function rubricText(criterion, suite) {
    const { kind, low, high } = (0,suite_scale/* scaleOf */._K)(criterion);
    const anchors = Object.entries(criterion.anchors ?? {}).map(([level, text]) => `${level}: ${text}`);
    const scoring = kind === 'pass_fail'
        ? 'Give the score 1 for pass and 0 for fail.'
        : `Choose a level from ${low} to ${high}, and give the score (level - ${low}) / ${high - low}.`;
    const own = [`Criterion: ${criterion.id}`, ...instructions(criterion, suite), ...anchors, scoring].join('\n');
    const shown = Object.entries(VARIABLES)
        .filter(([name]) => sees(criterion, name))
        .map(([name, title]) => `{% if ${name} %}${title}: {{ ${name} if ${name} is string else ${name} | dump }}{% endif %}`);
    return [asLiteral(own), ...shown].join('\n');
}
/** promptfoo renders an assertion's value with Nunjucks. */
function asLiteral(text) {
    return text.replace(/\{+[{%#]|#\}/g, (marks) => `{{ "${marks}" }}`);
}

;// CONCATENATED MODULE: ./src/suite/export/export.ts













const WRITERS = {
    promptfoo: toPromptfoo,
    deepeval: toDeepEval,
    json: ({ rubric }) => ({ text: `${JSON.stringify(rubric, null, 2)}\n`, gaps: [] }),
};
/** The rubric that `named` leads to, in another tool's terms. There is no text if it is invalid. */
async function exportAs(format, named, shell) {
    const { subject, problems } = rubricFile(named[0], shell) ?? (await suiteRubric(named, shell));
    if (!subject || (0,problem/* hasErrors */.C)(problems))
        return { problems };
    const { text, gaps } = WRITERS[format](subject);
    const notes = [...gaps, ...(subject.suite ? suiteGaps(subject.suite, format) : [])].map(({ path, message, fix }) => ({
        rule: 'not-exported',
        severity: 'warning',
        ...subject.locate(path),
        message,
        fix,
    }));
    return { text, problems: notes };
}
/** Undefined unless `typed` is a file that holds a rubric and no suite. */
function rubricFile(typed, { cwd }) {
    if (!typed || /\.eval\.\w+$/i.test(typed))
        return undefined;
    const source = new disk/* DiskSource */.p((0,external_node_fs_.realpathSync)(cwd));
    const file = source.relativePath((0,external_node_path_.resolve)((0,external_node_fs_.realpathSync)(cwd), typed));
    const problems = new lint_scope/* ProblemList */.Ku();
    const scope = new lint_scope/* Scope */.HG(problems, () => ({ file, line: 1, column: 1 }));
    const document = new files/* Folder */.v(source, '.').document({ written: file, scope });
    if (!document || (0,values/* valueAt */.fK)(document.value, ['cases']) || (0,values/* valueAt */.fK)(document.value, ['rubric']))
        return undefined;
    const rubric = (0,lint_rubric/* readRubric */.q)(document.value, new lint_scope/* Scope */.HG(problems, document.locate));
    const locate = (path) => (0,lint_scope/* positionOf */.df)(document.locate(path.slice(1)));
    return { subject: rubric && { rubric, locate }, problems: problems.sorted() };
}
async function suiteRubric(suites, shell) {
    const workspace = await (0,src_workspace/* openWorkspace */.OH)({ suites }, shell);
    await workspace.close();
    const { problems } = workspace;
    if ((0,problem/* hasErrors */.C)(problems))
        return { problems };
    const found = workspace.suites.flatMap(({ suite }) => suite.rubric ? { suite, rubric: suite.rubric, locate: suite.locate } : []);
    if (found.length === 1)
        return { subject: found[0], problems };
    if (found.length > 1)
        throw new errors/* UsageError */.eb(`Name the suite to export: ${(0,src_text/* list */.p_)(found.map(({ suite }) => suite.file))} have rubrics.`);
    const files = (0,src_text/* list */.p_)(workspace.suites.map(({ suite }) => suite.file));
    throw new errors/* UsageError */.eb(`There is no rubric to export in ${files}. Name a suite that has a "rubric", or a rubric file.`);
}
/** What else decides a case's verdict in the suite. */
function suiteGaps(suite, format) {
    const ownRulers = suite.cases.filter(({ rubric, criteria, checks }) => rubric ?? criteria ?? checks).length;
    const parts = [
        ['schema', suite.schema !== undefined, 'the output schema'],
        ['checks', suite.checks.length > 0, (0,src_text/* count */.U9)(suite.checks.length, 'check')],
        ['cases', ownRulers > 0, `the checks and criteria that belong to ${(0,src_text/* count */.U9)(ownRulers, 'single case')}`],
        ['context', format === 'json' && suite.context.length > 0, 'the context files'],
    ];
    const fix = 'Rebuild that in the other tool, or expect verdicts to differ.';
    return parts.flatMap(([key, present, what]) => present ? { path: [key], message: `only the rubric is exported, without ${what}`, fix } : []);
}


/***/ })

};
