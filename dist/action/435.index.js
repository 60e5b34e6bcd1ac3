export const id = 435;
export const ids = [435];
export const modules = {

/***/ 9435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareAgreement: () => (/* binding */ compareAgreement)
});

// EXTERNAL MODULE: ./src/compare/numbers.ts
var numbers = __webpack_require__(39349);
// EXTERNAL MODULE: ./src/hash.ts
var hash = __webpack_require__(56495);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/compare/sign-flip.ts + 1 modules
var sign_flip = __webpack_require__(33979);
;// CONCATENATED MODULE: ./src/calibrate/fall.ts


/** The test is taken after these many rounds, each look with an equal share of alpha. */
const LOOKS = [1, 2, 4, 8];
/** A smaller net fall never blocks: any edit moves a borderline case or two, and labels have mistakes of their own. */
const LEAST_CASES = 3;
const LEAST_SHARE = 0.02;
/** With very few labels, a quarter of them is enough. */
const AMPLE_SHARE = 0.25;
/** Cases lost must outnumber cases gained by this p-value too, or the edit has only traded some mistakes for others. */
const TRADE_LEVEL = 0.25;
/** Noise can mask a fall, so in the first rounds these shares of the least one are enough to buy another. */
const NEAR_MISS = [2 / 3, 2 / 3, 3 / 4, 3 / 4];
function leastFall(cases) {
    return Math.max(LEAST_SHARE * cases, Math.min(LEAST_CASES, Math.ceil(AMPLE_SHARE * cases)));
}
function meanChanges(rounds) {
    return (rounds[0] ?? []).map((_, index) => (0,numbers/* mean */.i2)(rounds.map((round) => round[index])));
}
/**
 * Whether the `fresh` rounds prove a fall. If every case is judged as well as it was, each sign is a coin toss.
 * The `first` round only helps to decide whether another is worth buying.
 */
function weighFall(first, fresh, alpha) {
    const least = leastFall(first.length);
    const fallen = (rounds) => -(0,numbers/* sum */.cz)(meanChanges(rounds));
    if (LOOKS.includes(fresh.length) && (0,numbers/* reaches */.O6)(fallen(fresh), least)) {
        const level = alpha / LOOKS.length;
        const [p_value = 1] = (0,sign_flip/* signFlipTest */.t)([fresh.flat()], level);
        const [trade = 1] = (0,sign_flip/* signFlipTest */.t)([meanChanges(fresh)], level);
        if (p_value <= level && trade <= TRADE_LEVEL)
            return { outcome: 'proven', p_value };
    }
    const bar = least * (NEAR_MISS[fresh.length] ?? 1);
    const worthMore = fresh.length !== LOOKS.at(-1) && (0,numbers/* reaches */.O6)(fallen([first, ...fresh]), bar);
    return { outcome: worthMore ? 'unsettled' : 'no_fall' };
}

// EXTERNAL MODULE: ./src/judge/judge.ts + 8 modules
var judge = __webpack_require__(21639);
// EXTERNAL MODULE: ./src/judge/rubric-for.ts
var rubric_for = __webpack_require__(89044);
// EXTERNAL MODULE: ./src/judge/score.ts
var score = __webpack_require__(60229);
// EXTERNAL MODULE: ./src/llm/outcome.ts
var outcome = __webpack_require__(67627);
// EXTERNAL MODULE: ./src/report/build.ts
var build = __webpack_require__(95066);
;// CONCATENATED MODULE: ./src/calibrate/judging.ts







const LONGEST_TEXT = 2000;
/** The cases that have a rubric, each with it. */
function subjectsOf(suite, cases) {
    return cases.flatMap((testCase) => {
        const rubric = suite.judge && (0,rubric_for/* rubricFor */.f)(suite, testCase);
        return rubric ? [{ testCase, rubric }] : [];
    });
}
/** The first is the sample that `run` and `check` use, so it is paid for once. */
function sampleNames(samples) {
    return Array.from({ length: samples }, (_, index) => (index === 0 ? '' : `calibrate ${index + 1}`));
}
/** One suite's judge, and the failures that it has met. The schema and checks play no part. */
class Bench {
    ready;
    llm;
    failures = [];
    constructor(ready, llm) {
        this.ready = ready;
        this.llm = llm;
    }
    /** Every subject in order, or nothing if any judgement failed: figures never rest on what happened to work. */
    async judge(subjects, sampleNames) {
        const judged = await Promise.all(subjects.map((subject) => this.judgeOne(subject, sampleNames)));
        return judged.every((one) => one !== undefined) ? judged : undefined;
    }
    record(id, failure) {
        this.failures.push({ id, failure });
    }
    errors() {
        return (0,build/* groupErrors */.nU)(this.failures.toSorted((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })));
    }
    /** Text from or about a case, as a report may show it. */
    shown(testCase, text) {
        return (0,src_text/* clip */.$Q)(this.ready.inspector.masker(testCase)?.(text) ?? text, LONGEST_TEXT);
    }
    async judgeOne({ testCase, rubric }, sampleNames) {
        const { suite, inspector } = this.ready;
        if (!suite.judge)
            throw new Error(`the suite "${suite.name}" has no judge`);
        const task = { testCase, rubric, context: suite.context, settings: suite.judge, inspector };
        const outcomes = await Promise.all(sampleNames.map((sample) => (0,judge/* judgeCase */.iO)(this.llm, task, { sample })));
        const failure = outcomes.find(outcome/* failed */.g);
        if (failure)
            return this.record(testCase.id, failure);
        const samples = outcomes;
        const judgement = average(samples.map(({ value }) => value));
        return { testCase, rubric, samples, judgement, score: (0,score/* scoreJudgement */.u)(rubric, judgement) };
    }
}
/** Each criterion's mean score, with the choice and the reason of its median sample. */
function average(judgements) {
    const [first] = judgements;
    if (judgements.length === 1)
        return first;
    const criteria = Object.keys(first.criteria).map((id) => {
        const scores = judgements.map(({ criteria }) => criteria[id]).sort((a, b) => a.raw - b.raw);
        const { method = first.method, ...median } = scores[Math.floor((scores.length - 1) / 2)];
        const raw = (0,numbers/* mean */.i2)(scores.map(({ raw }) => raw));
        return [id, { ...median, raw, method: method === 'weighted' ? method : 'averaged' }];
    });
    return (0,judge/* assemble */.fT)(criteria, first.model);
}
/** Two scores under one rubric, reached by the same method. */
function comparableScores(rubric, a, b) {
    const [first, second] = likeWithLike(a, b);
    return [scoreJudgement(rubric, first), scoreJudgement(rubric, second)];
}

// EXTERNAL MODULE: ./src/suite/rubric-schema.ts
var rubric_schema = __webpack_require__(99711);
// EXTERNAL MODULE: ./src/suite/scale.ts
var scale = __webpack_require__(79970);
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
    return Object.hasOwn(labels, id) ? labels[id] : undefined;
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
        { raw: label, chosen: Math.round(label), reason: '' },
    ]);
    return (0,score/* scoreJudgement */.u)({ ...rubric, criteria: labelled.map(({ criterion }) => criterion) }, { criteria: Object.fromEntries(criteria), model: '', method: 'averaged' }).verdict;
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

;// CONCATENATED MODULE: ./src/calibrate/yardstick.ts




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
 * head adds. Only a case's own rubric and criteria come from each side, since they are part of its ruler.
 */
function yardsticks(base, head) {
    const usable = (suite) => calibrationCases(suite).filter((one) => hasLabels(one) && hasAnswer(one));
    const contentOf = (testCase) => (0,hash/* digest */.b)(rubric_schema/* EVIDENCE */.S4.map((field) => testCase[field]));
    const [old, current] = [usable(base), usable(head)];
    const [oldIds, oldContents] = [new Set(old.map(({ id }) => id)), new Set(old.map(contentOf))];
    const added = current.filter((testCase) => !oldIds.has(testCase.id) && !oldContents.has(contentOf(testCase)));
    const twins = new Map(current.map((testCase) => [testCase.id, testCase]));
    const sticks = [...old, ...added].flatMap((testCase, index) => {
        const { rubric, criteria } = twins.get(testCase.id) ?? testCase;
        const [[onBase], [onHead]] = [subjectsOf(base, [testCase]), subjectsOf(head, [{ ...testCase, rubric, criteria }])];
        if (!onBase || !onHead)
            return [];
        const isAdded = index >= old.length;
        const labelled = withLabel({ base: onBase, head: onHead }, isAdded ? onHead : onBase);
        return labelled ? [{ ...labelled, added: isAdded }] : [];
    });
    return { sticks, leftOut: old.length + added.length - sticks.length };
}

;// CONCATENATED MODULE: ./src/calibrate/change.ts






const BASE_FAILED = "This was base's judge. If it can no longer run, add `change: agreement` under `accept`.";
function agrees(trial, side) {
    return Number(trial[side].score.verdict === trial.stick.label);
}
function changesIn(trials) {
    return trials.map((trial) => agrees(trial, 'head') - agrees(trial, 'base'));
}
/** A provider can change a model behind its name, so a round that was finished by a later run proves nothing. */
function isOfOneAge(trials) {
    return trials.every(({ base, head }) => base.samples[0]?.epoch === head.samples[0]?.epoch);
}
function summarise({ cases, base, head, regressed }, rounds) {
    const figures = `Against the labels, agreement ${base}/${cases} → ${head}/${cases}`;
    const stated = rounds > 1 ? `${figures}, as the mean of ${(0,src_text/* count */.U9)(rounds, 'round')} of judging` : figures;
    if (regressed)
        return `${stated}. The fall is beyond noise.`;
    if (head >= base)
        return `${stated}.`;
    const least = Math.ceil(leastFall(cases));
    if (base - head < least)
        return `${stated}. A fall of fewer than ${(0,src_text/* count */.U9)(least, 'case')} does not block.`;
    return `${stated}. The fall could be chance.`;
}
/** `proof` is the p-value of a proven fall. */
function describe(rounds, bench, leftOut, proof) {
    const trials = rounds[0] ?? [];
    const changes = meanChanges(rounds.map(changesIn));
    const agreed = (side) => Math.round((0,numbers/* mean */.i2)(rounds.map((round) => (0,numbers/* sum */.cz)(round.map((trial) => agrees(trial, side))))));
    const lost = trials.flatMap(({ stick: { head, label } }, index) => {
        const wrong = rounds.map((round) => round[index]).find((trial) => !agrees(trial, 'head'));
        if (!wrong || changes[index] > -0.5)
            return [];
        return [{ id: head.testCase.id, label, reason: bench.shown(head.testCase, wrong.head.score.reason) }];
    });
    const change = {
        cases: trials.length,
        base: agreed('base'),
        head: agreed('head'),
        regressed: proof !== undefined,
        p_value: proof,
        lost,
        gained: trials.filter((_, index) => changes[index] >= 0.5).map(({ head }) => head.testCase.id),
    };
    const omission = leftOut > 0 ? ` Left out: ${(0,src_text/* count */.U9)(leftOut, 'case')} whose labels give the two versions no common verdict.` : '';
    return { ...change, summary: summarise(change, rounds.length) + omission };
}
function errorsOf({ base, head }) {
    const errors = head.errors();
    const onBaseAlone = base.errors().filter(({ message }) => !errors.some((error) => error.message === message));
    return [...errors, ...onBaseAlone.map(({ message, cases }) => ({ message: `${message} ${BASE_FAILED}`, cases }))];
}
async function judgeRound(benches, sticks, sample) {
    const judge = (side) => benches[side].judge(sticks.map((stick) => stick[side]), [sample]);
    const [base, head] = await Promise.all([judge('base'), judge('head')]);
    return base && head && sticks.map((stick, i) => ({ stick, base: base[i], head: head[i] }));
}
/** All the cases, and base's own as well if head adds some, so that those cannot outweigh a fall among the others. */
function scopesOf(sticks) {
    const mixed = new Set(sticks.map(({ added }) => added)).size > 1;
    return mixed ? [() => true, ({ stick }) => !stick.added] : [() => true];
}
/**
 * Judges the same labelled outputs under base's ruler and head's. The first samples, which on base may be old, can
 * only raise a suspicion. Proof comes from fresh rounds keyed by both rulers, so a re-run repeats them for free.
 */
async function compareAgreement(base, head, llm, alpha) {
    const { sticks, leftOut } = yardsticks(base.suite, head.suite);
    if (sticks.length === 0)
        return { errors: [] };
    const benches = { base: new Bench(base, llm), head: new Bench(head, llm) };
    const first = await judgeRound(benches, sticks, '');
    if (!first)
        return { errors: errorsOf(benches) };
    const rulers = (0,hash/* digest */.b)([base, head].map(({ suite }) => [suite.judge, suite.context.map(({ text }) => text)]), [...new Set(sticks.map((stick) => (0,hash/* digest */.b)(stick.base.rubric, stick.head.rubric)))].sort());
    const scopes = scopesOf(sticks);
    const rounds = [];
    const weigh = (scope) => {
        const changes = (trials) => changesIn(trials.filter(scope));
        return weighFall(changes(first), rounds.map(changes), alpha / scopes.length);
    };
    let open = scopes.filter((scope) => weigh(scope).outcome === 'unsettled');
    for (let attempt = 1; open.length > 0; attempt++) {
        const trials = await judgeRound(benches, sticks, `agreement ${rulers} ${attempt}`);
        if (!trials)
            return { errors: errorsOf(benches) };
        if (!isOfOneAge(trials))
            continue;
        rounds.push(trials);
        const tests = open.map((scope) => ({ scope, ...weigh(scope) }));
        const proof = tests.find(({ outcome }) => outcome === 'proven');
        if (proof) {
            const proving = rounds.map((round) => round.filter(proof.scope));
            return { agreement: describe(proving, benches.head, leftOut, proof.p_value), errors: [] };
        }
        open = tests.filter(({ outcome }) => outcome === 'unsettled').map(({ scope }) => scope);
    }
    return { agreement: describe(rounds.length > 0 ? rounds : [first], benches.head, leftOut), errors: [] };
}


/***/ })

};
