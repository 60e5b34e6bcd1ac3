export const id = 362;
export const ids = [362];
export const modules = {

/***/ 1362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderHtml: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/page/document.ts

function escapeHtml(text) {
    return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
function opening(generator) {
    return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="${generator}">`;
}
function isPageOf(generator, file) {
    return file.indexOf(opening(generator)) === 0;
}
/** One file that can run only its own script and style, and can load nothing. */
function renderDocument({ generator, title, fallback, json, assets }) {
    const allow = (source) => `'sha256-${(0,external_node_crypto_.hash)('sha256', source, 'base64')}'`;
    const policy = `default-src 'none'; script-src ${allow(assets.script)}; style-src ${allow(assets.style)}; img-src data:; base-uri 'none'; form-action 'none'`;
    const licences = assets.packages.map(({ name, text }) => `${name}\n\n${text}`).join('\n\n');
    return `${opening(generator)}
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${assets.style}</style>
</head>
<body>
<noscript><pre>${escapeHtml(fallback)}</pre></noscript>
<script type="application/json" id="data">${json.replaceAll('<', '\\u003c')}</script>
<script>${assets.script}</script>
<!-- The script above includes these packages.

${licences.replaceAll('>', ')').replaceAll('<', '(')}
-->
</body>
</html>
`;
}

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/report/outline/headline.ts
var headline = __webpack_require__(8067);
// EXTERNAL MODULE: ./src/report/outline/measures.ts
var measures = __webpack_require__(39234);
// EXTERNAL MODULE: ./src/report/outline/outline.ts
var outline_outline = __webpack_require__(62457);
// EXTERNAL MODULE: ./src/report/outline/selection.ts
var outline_selection = __webpack_require__(22209);
// EXTERNAL MODULE: ./src/report/outline/suite.ts + 1 modules
var outline_suite = __webpack_require__(67800);
;// CONCATENATED MODULE: ./src/report/html/detail.ts
/** How much of the shared outline the page takes. It lists suites, cases and problems itself. */
const DETAIL = {
    suites: 0,
    openCases: 0,
    foldedCases: 0,
    failureRows: 0,
    problems: 0,
    rows: 1000,
    excerpt: 20_000,
    text: 20_000,
    paste: 1_000_000,
};

;// CONCATENATED MODULE: ./src/report/html/data.ts






/** Characters of JSON for all the cases together. A browser cannot hold a string of much over five times this. */
const CASE_BUDGET = 100_000_000;
function culpritsOf({ status, findings }, selection) {
    const has = (rule) => findings.some((finding) => finding.rule === rule);
    if (status === 'fail')
        return selection.failing;
    if (findings.length === 0)
        return [];
    const floor = [...selection.added.filter(({ head }) => head?.verdict === 'fail'), ...selection.failing];
    return [
        ...new Set([
            ...selection.broke,
            ...selection.notRetried,
            ...(has('drop') ? selection.fell : []),
            ...(has('floor') ? floor : []),
        ]),
    ];
}
function suitePage(full) {
    const selection = (0,outline_selection/* selectCases */._H)(full);
    const culprits = culpritsOf(full, selection);
    const errors = full.cases.filter(({ base, head }) => base?.verdict === 'error' || head?.verdict === 'error');
    const { broke, notRetried, inconclusive, faded, slipped, waived, fixed, added, removed, failing, fell } = selection;
    const notable = [broke, notRetried, inconclusive, faded, slipped, waived, fixed, added, removed, failing, fell];
    const suite = { ...full, cases: [] };
    // The page draws the cases, the figures and the notes itself.
    const words = { ...suite, criteria: [], totals: [], notes: [] };
    const page = {
        suite,
        headline: (0,headline/* suiteHeadline */.V5)(full, selection),
        totals: full.totals.length && !full.findings.length ? (0,measures/* totalsText */.zF)(full) : '',
        blocks: (0,outline_suite/* suiteBlocks */.l)({ suite: words, selection: (0,outline_selection/* selectCases */._H)(words) }, DETAIL, undefined),
        caseCount: full.cases.length,
        culprits: culprits.length,
    };
    return { page, cases: [...new Set([culprits, errors, ...notable, full.cases].flat())] };
}
/** Each suite's cases as JSON, cut from the end to fit. What a small suite leaves of its share goes to larger ones. */
function casesJson(suites, budget) {
    const smallestFirst = [...suites.entries()].sort(([, a], [, b]) => a.length - b.length);
    const lists = [];
    let left = budget;
    smallestFirst.forEach(([index, cases], done) => {
        const floor = left - left / (suites.length - done);
        const kept = [];
        for (const item of cases) {
            const json = JSON.stringify(item);
            if (left - json.length < floor)
                break;
            left -= json.length;
            kept.push(json);
        }
        lists[index] = `[${kept.join(',\n')}]`;
    });
    return lists;
}
/** What the page shows, and the same with its cases as the JSON of a `PageData`. */
function pageData(report, budget = CASE_BUDGET) {
    const hasResults = report.command !== 'validate' && report.status !== 'invalid' && !report.estimate;
    const suites = (hasResults ? report.suites : []).toSorted((a, b) => (0,outline_outline/* urgency */.c)(b) - (0,outline_outline/* urgency */.c)(a)).map(suitePage);
    const outline = (0,outline_outline/* outliner */.V)(report, {})(DETAIL);
    const [heading] = outline;
    const ofTheRun = (0,outline_outline/* outliner */.V)({ ...report, suites: [], problems: [], errors: [] }, {})(DETAIL);
    const summary = {
        command: report.command,
        base: report.commits?.base,
        headline: heading?.kind === 'heading' ? { tone: heading.tone, text: heading.text.join('') } : (0,headline/* reportHeadline */.J9)(report),
        errors: report.errors.flatMap((error) => (0,outline_suite/* messageBlocks */.Q)(error, DETAIL)),
        remarks: ofTheRun.filter(({ kind }) => kind !== 'heading' && kind !== 'footer'),
        facts: outline.flatMap((block) => (block.kind === 'footer' ? block.parts : [])),
        problems: report.problems.toSorted((a, b) => a.severity.localeCompare(b.severity)),
        suites: suites.map(({ page }) => page),
    };
    const cases = casesJson(suites.map((suite) => suite.cases), budget);
    return { summary, json: `{"summary":${JSON.stringify(summary)},"cases":[${cases.join(',')}]}` };
}

;// CONCATENATED MODULE: ./src/report/html/page.ts



/** The report as one self-contained page. */
async function renderHtml(report) {
    const { default: assets } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 42086));
    const { summary, json } = pageData(report);
    return renderDocument({
        generator: 'Rubric Gate report',
        title: `${summary.headline.text} · Rubric Gate`,
        fallback: `${(0,terminal/* renderTerminal */.b)(report, { colour: false })}\nThe charts and the list of cases need JavaScript.`,
        json,
        assets,
    });
}


/***/ })

};
