export const id = 611;
export const ids = [611];
export const modules = {

/***/ 56611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareAgreement: () => (/* binding */ compareAgreement)
});

// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/measure/gauges.ts
var gauges = __webpack_require__(81130);
// EXTERNAL MODULE: ./src/stats/numbers.ts
var numbers = __webpack_require__(57901);
// EXTERNAL MODULE: ./src/trials/pair.ts
var pair = __webpack_require__(44997);
// EXTERNAL MODULE: ./src/stats/sign-test.ts
var sign_test = __webpack_require__(89503);
// EXTERNAL MODULE: ./src/trials/contrast.ts + 2 modules
var contrast = __webpack_require__(59392);
// EXTERNAL MODULE: ./src/trials/suspects.ts
var suspects = __webpack_require__(52823);
;// CONCATENATED MODULE: ./src/calibrate/fall.ts
// The old judge against the new. A case passes where its judgement agrees with its label.




/** A smaller net fall never blocks: any edit moves a borderline case or two, and labels have mistakes of their own. */
const LEAST_CASES = 3;
const LEAST_SHARE = 0.02;
/** With very few labels, a quarter of them is enough. */
const AMPLE_SHARE = 0.25;
/** Cases lost must also outnumber cases gained, at this p-value. Otherwise the edit only traded one mistake for another. */
const TRADE_LEVEL = 0.25;
/** The smallest net fall, in cases, that can block. */
function leastFall(cases) {
    return Math.ceil(Math.max(LEAST_SHARE * cases, Math.min(LEAST_CASES, AMPLE_SHARE * cases)));
}
function agreementResult(agrees, reason = '') {
    const score = Number(agrees);
    const criteria = { agreement: { raw: score, score, reason } };
    return {
        verdict: agrees ? 'pass' : 'fail',
        stopped_at: agrees ? null : 'judge',
        score,
        reason,
        criteria,
        checks: [],
    };
}
async function contrastJudges(pairs, alpha) {
    const least = leastFall(pairs.length);
    const found = await (0,contrast/* contrast */.v)(pairs, {
        gauges: [gauges/* PASS_RATE */.h1],
        alpha,
        minDrop: () => least / pairs.length,
        cases: { minCaseDrop: 0.5, allowedFlips: least - 1, flips: 'net' },
    });
    const isTrade = (0,sign_test/* signTest */.W)(found.blockingFlips.length, found.fixes.filter(suspects/* isProven */.nn).length) > TRADE_LEVEL && least > 1;
    return { ...found, isWorse: found.dropped.length > 0 || (found.isWorse && !isTrade) };
}

// EXTERNAL MODULE: ./src/calibrate/judging.ts
var judging = __webpack_require__(67609);
// EXTERNAL MODULE: ./src/model/rubric-schema.ts
var rubric_schema = __webpack_require__(89918);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/judge/score.ts
var score = __webpack_require__(60229);
// EXTERNAL MODULE: ./src/model/scale.ts
var scale = __webpack_require__(84507);
;// CONCATENATED MODULE: ./src/calibrate/labels.ts



function hasLabels({ labels = {} }) {
    return Object.keys(labels).length > 0;
}
function hasAnswer({ output, messages, tool_calls, error }) {
    return error === undefined && (output !== undefined || Boolean(messages?.length || tool_calls?.length));
}
/** The suite's `calibration` cases, or else those of its own cases that carry labels. */
function calibrationCases({ calibration, cases }) {
    return calibration ?? cases.filter(hasLabels);
}
function labelFor({ labels = {} }, id) {
    return (0,json/* ownValue */.eC)(labels, id);
}
/** The rubric's criteria that this case has a label for. */
function labelledCriteria(testCase, rubric) {
    return rubric.criteria.flatMap((criterion) => {
        const label = labelFor(testCase, criterion.id);
        return label === undefined ? [] : [{ criterion, label }];
    });
}
/** A `verdict` label is the share of people who passed the case, unless a criterion has that id. An even split settles nothing. */
function statedVerdict(testCase, rubric) {
    if (rubric.criteria.some(({ id }) => id === 'verdict'))
        return undefined;
    const share = labelFor(testCase, 'verdict') ?? 0.5;
    if (share === 0.5)
        return undefined;
    return share > 0.5 ? 'pass' : 'fail';
}
/** The verdict that the rubric gives to the labels, if every criterion that can sway it has one. */
function derivedVerdict(testCase, rubric) {
    const labelled = labelledCriteria(testCase, rubric);
    const counts = ({ weight, min }) => weight > 0 || min !== undefined;
    if (rubric.criteria.some((criterion) => counts(criterion) && labelFor(testCase, criterion.id) === undefined)) {
        return undefined;
    }
    // As with the judge's own scores, a mean counts towards the total and the nearest level against `min`.
    const criteria = labelled.map(({ criterion, label }) => [
        criterion.id,
        { raw: label, chosen: Math.round(label), reason: '', method: 'averaged' },
    ]);
    return (0,score/* scoreJudgement */.u)({ ...rubric, criteria: labelled.map(({ criterion }) => criterion) }, { criteria: Object.fromEntries(criteria), model: '' }).verdict;
}
function labelVerdict(testCase, rubric) {
    return statedVerdict(testCase, rubric) ?? derivedVerdict(testCase, rubric);
}
/** The case with its labels moved from the scales of the rubric that they were written for to those of another. */
function relabelled(testCase, from, to) {
    const labels = labelledCriteria(testCase, from).flatMap(({ criterion, label }) => {
        const twin = to.criteria.find(({ id }) => id === criterion.id);
        if (!twin)
            return [];
        const { low, high } = (0,scale/* scaleOf */._K)(twin);
        return [[twin.id, low + (0,scale/* normalise */.j7)(label, (0,scale/* scaleOf */._K)(criterion)) * (high - low)]];
    });
    return { ...testCase, labels: Object.fromEntries(labels) };
}

;// CONCATENATED MODULE: ./src/calibrate/labelled-pairs.ts




/** The rubric cut down to the criteria that the labels speak of, if they carry any weight. */
function labelledPart({ testCase, rubric }) {
    const criteria = rubric.criteria.filter(({ id }) => labelFor(testCase, id) !== undefined);
    return criteria.some(({ weight }) => weight > 0) ? { testCase, rubric: { ...rubric, criteria } } : undefined;
}
/**
 * Criterion labels give a verdict only through a rubric. Where the two rubrics read them differently, as when the
 * threshold moves past a case, neither judge can be called wrong, so the case is left out.
 */
function sharedVerdict({ base, head }) {
    const [fromBase, fromHead] = [base, head].map(({ testCase, rubric }) => derivedVerdict(testCase, rubric));
    return fromBase && fromHead && fromBase !== fromHead ? undefined : (fromBase ?? fromHead);
}
/** `written` is the side whose rubric the labels were written for. */
function withLabel(sides, written) {
    const stated = statedVerdict(written.testCase, written.rubric);
    if (stated)
        return { ...sides, label: stated };
    const onOwnScales = ({ testCase, rubric }) => ({
        testCase: relabelled(testCase, written.rubric, rubric),
        rubric,
    });
    let [base, head] = [onOwnScales(sides.base), onOwnScales(sides.head)];
    if (!derivedVerdict(written.testCase, written.rubric)) {
        [base, head] = [labelledPart(base) ?? base, labelledPart(head) ?? head];
    }
    const label = sharedVerdict({ base, head });
    return label && { base, head, label };
}
/**
 * Base's labelled cases as base has them, so that editing or deleting labels hides nothing, and then those that
 * head adds. Only a case's own rubric and criteria come from each side, since they say how it is measured.
 */
function labelledPairs(base, head) {
    const usable = (suite) => calibrationCases(suite).filter((one) => hasLabels(one) && hasAnswer(one));
    const contentOf = (testCase) => (0,hash/* digest */.b)(rubric_schema/* EVIDENCE */.S4.map((field) => testCase[field]));
    const [old, current] = [usable(base), usable(head)];
    const [oldIds, oldContents] = [new Set(old.map(({ id }) => id)), new Set(old.map(contentOf))];
    const added = current.filter((testCase) => !oldIds.has(testCase.id) && !oldContents.has(contentOf(testCase)));
    const twins = new Map(current.map((testCase) => [testCase.id, testCase]));
    const pairs = [...old, ...added].flatMap((testCase, index) => {
        const { rubric, criteria } = twins.get(testCase.id) ?? testCase;
        const [[onBase], [onHead]] = [
            (0,judging/* withRubrics */.Je)(base, [testCase]),
            (0,judging/* withRubrics */.Je)(head, [{ ...testCase, rubric, criteria }]),
        ];
        if (!onBase || !onHead)
            return [];
        const isAdded = index >= old.length;
        const labelled = withLabel({ base: onBase, head: onHead }, isAdded ? onHead : onBase);
        return labelled ? [{ ...labelled, added: isAdded }] : [];
    });
    return { pairs, leftOut: old.length + added.length - pairs.length };
}

;// CONCATENATED MODULE: ./src/calibrate/change.ts








const BASE_FAILED = "This was base's judge. If it can no longer run, add `change: agreement` under `accept`.";
function summarise({ cases, base, head, regressed }, trials) {
    const figures = `Against the labels, agreement ${base}/${cases} → ${head}/${cases}`;
    const stated = trials > 1 ? `${figures}, as the mean of ${(0,core_text/* count */.U9)(trials, 'round')} of judging` : figures;
    if (regressed)
        return `${stated}. The fall is beyond noise.`;
    if (head >= base)
        return `${stated}.`;
    const least = leastFall(cases);
    if (base - head < least)
        return `${stated}. A fall of fewer than ${(0,core_text/* count */.U9)(least, 'case')} does not block.`;
    return `${stated}. The fall could be chance.`;
}
function describe(labelled, pairs, found, leftOut) {
    const { base, head } = (0,gauges/* readGauge */.Az)(gauges/* PASS_RATE */.h1, pairs, found.trials);
    const standing = (suspects) => {
        const kept = new Set(suspects.flatMap(({ pair, outcome }) => (outcome === 'faded' ? [] : pair)));
        return pairs.filter((pair) => kept.has(pair));
    };
    const proofs = [...found.dropped, ...found.blockingFlips].flatMap(({ p }) => p ?? []);
    const change = {
        cases: pairs.length,
        base: Math.round((0,numbers/* sum */.cz)(base)),
        head: Math.round((0,numbers/* sum */.cz)(head)),
        regressed: found.isWorse,
        p_value: found.isWorse ? Math.min(...proofs) : undefined,
        lost: standing(found.suspects).map((pair) => {
            const { label } = labelled.get(pair);
            return { id: pair.id, label, reason: pair.first.head.reason };
        }),
        gained: standing(found.fixes).map(({ id }) => id),
    };
    const omission = leftOut > 0 ? ` Left out: ${(0,core_text/* count */.U9)(leftOut, 'case')} whose labels give the two versions no common verdict.` : '';
    return { ...change, summary: summarise(change, found.trials) + omission };
}
function errorsOf({ base, head }) {
    const errors = head.errors();
    const onBaseAlone = base.errors().filter(({ message }) => !errors.some((error) => error.message === message));
    return [...errors, ...onBaseAlone.map(({ message, cases }) => ({ message: `${message} ${BASE_FAILED}`, cases }))];
}
async function judgeBoth(judges, labelled, sample) {
    const [base, head] = await Promise.all(['base', 'head'].map(async (side) => (await judges[side].judgeAll([labelled[side]], [sample]))?.[0]));
    const resultOf = (judged) => judged
        ? agreementResult(judged.score.verdict === labelled.label, judged.score.reason)
        : { ...agreementResult(false), verdict: 'error', score: null };
    return { base: resultOf(base), head: resultOf(head) };
}
/** Judges the same labelled outputs by base's rubric and judge, and by head's. */
async function compareAgreement(base, head, llm, alpha) {
    const { pairs: cases, leftOut } = labelledPairs(base.suite, head.suite);
    if (cases.length === 0)
        return { errors: [] };
    const judges = { base: new judging/* SuiteJudge */.Q_(base, llm), head: new judging/* SuiteJudge */.Q_(head, llm) };
    // Retries are stored under both versions, so that a re-run is free.
    const versions = (0,hash/* digest */.b)([base, head].map(({ suite }) => [suite.judge, suite.context.map(({ text }) => text)]), [...new Set(cases.map((one) => (0,hash/* digest */.b)(one.base.rubric, one.head.rubric)))].sort());
    const paired = cases.map(async (one) => {
        const retry = (number) => judgeBoth(judges, one, `agreement ${versions} ${number}`);
        // Base's first judgements may be old, so they can only raise a suspicion.
        const first = { ...(await judgeBoth(judges, one, '')), stale: true };
        return [new pair/* Pair */.Rm({ id: one.head.testCase.id }, first, { retry, renew: () => retry(0) }), one];
    });
    const labelled = new Map(await Promise.all(paired));
    if (errorsOf(judges).length > 0)
        return { errors: errorsOf(judges) };
    // Base's own cases are tested apart too, so that those which head adds cannot outweigh a fall among them.
    const all = [...labelled.keys()];
    const old = all.filter((pair) => !labelled.get(pair)?.added);
    const subsets = old.length > 0 && old.length < all.length ? [old, all] : [all];
    let agreement;
    for (const pairs of subsets) {
        if (!agreement?.regressed)
            agreement = describe(labelled, pairs, await contrastJudges(pairs, alpha / subsets.length), leftOut);
    }
    const errors = errorsOf(judges);
    return errors.length > 0 ? { errors } : { agreement, errors };
}


/***/ })

};
