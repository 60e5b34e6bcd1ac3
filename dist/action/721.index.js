export const id = 721;
export const ids = [721,609];
export const modules = {

/***/ 14721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  casesInQuestion: () => (/* binding */ casesInQuestion),
  findCauses: () => (/* binding */ findCauses)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/measure/gauges.ts
var gauges = __webpack_require__(81130);
// EXTERNAL MODULE: ./src/plan/version.ts
var version = __webpack_require__(65671);
// EXTERNAL MODULE: ./src/stats/numbers.ts
var numbers = __webpack_require__(57901);
// EXTERNAL MODULE: ./src/trials/measured.ts
var trials_measured = __webpack_require__(95405);
// EXTERNAL MODULE: ./src/trials/suspects.ts
var suspects = __webpack_require__(52823);
// EXTERNAL MODULE: ./src/trials/violations.ts
var trials_violations = __webpack_require__(84481);
// EXTERNAL MODULE: ./src/trials/contrast.ts + 2 modules
var contrast = __webpack_require__(59392);
// EXTERNAL MODULE: ./src/trials/pair.ts
var pair = __webpack_require__(44997);
// EXTERNAL MODULE: ./src/blame/edits.ts + 1 modules
var blame_edits = __webpack_require__(33403);
;// CONCATENATED MODULE: ./src/blame/lab.ts

/** More cases would cost more, and say little more about one edit. */
const MOST_CASES = 30;
/** Those that scored lower on head, the largest fall first. */
function fallenCases(scores) {
    return scores
        .map(({ id, base, head }) => ({ id, base: (0,numbers/* mean */.i2)(base), head: (0,numbers/* mean */.i2)(head) }))
        .filter((one) => fallOf(one) > numbers/* TOLERANCE */.aC)
        .sort((a, b) => fallOf(b) - fallOf(a))
        .slice(0, MOST_CASES);
}
function fallOf({ base, head }) {
    return base - head;
}

;// CONCATENATED MODULE: ./src/blame/search.ts
// A bisection that allows for noise. It only ranks the edits: a contrast then proves or clears the leader.


/** The runs of one round. Each round may cost a checkout and a `setup`. */
const ROUND = { fewest: 3, most: 6 };
/** The search ends when one suspect has this share of the weight, or after so many rounds for each halving. */
const CLEAR_LEAD = 0.97;
const ROUNDS_A_HALVING = 8;
/** Trying every two of the edits that cannot be undone alone takes starts by their square. */
const MOST_TO_PAIR = 8;
class Search {
    edits;
    cases;
    run;
    undone;
    suspects;
    isGrouped = false;
    turn = 0;
    /** How many runs each variant has had of each case. */
    runs = new Map();
    /** `undone` stays undone throughout. */
    constructor(edits, cases, run, undone) {
        this.edits = edits;
        this.cases = cases;
        this.run = run;
        this.undone = undone;
        this.suspects = edits.map((edit) => ({ edits: [edit], evidence: 0 }));
    }
    /** The likeliest suspect that has not been given yet. The target starts with its edits undone. */
    async next() {
        const rounds = ROUNDS_A_HALVING * Math.ceil(Math.log2(this.suspects.length));
        for (let round = 0; round < rounds && (this.shares()[0] ?? 1) < CLEAR_LEAD; round++)
            await this.round();
        this.shares();
        const [leader] = this.suspects;
        if (leader && !(await this.starts(leader.edits)) && (await this.group()))
            return this.next();
        return this.suspects.shift()?.edits;
    }
    /** Sorts the suspects, likeliest first, and gives each one's share of the weight. */
    shares() {
        this.suspects.sort((a, b) => b.evidence - a.evidence || a.edits.length - b.edits.length);
        const weights = this.suspects.map(({ evidence }) => Math.exp(evidence - (this.suspects[0]?.evidence ?? 0)));
        return weights.map((weight) => weight / (0,numbers/* sum */.cz)(weights));
    }
    /** Undoes the likelier half by weight. Scores nearer to base's count against those edits, and others for them. */
    async round() {
        const shares = this.shares();
        const half = this.suspects.filter((_, index) => index === 0 || (0,numbers/* sum */.cz)(shares.slice(0, index + 1)) <= 0.51);
        let edits = this.edits.filter((edit) => half.some((suspect) => suspect.edits.includes(edit)));
        if (!(await this.starts(edits))) {
            if (await this.group())
                return;
            edits = half[0]?.edits ?? [];
        }
        const { cases } = this;
        const scale = (0,numbers/* mean */.i2)(cases.map((one) => fallOf(one) ** 2)) / 2;
        const size = Math.max(ROUND.fewest, Math.min(ROUND.most, cases.length));
        const readings = Array.from({ length: size }, async () => {
            const one = cases[this.turn++ % cases.length];
            const key = JSON.stringify([one.id, edits.map((edit) => this.edits.indexOf(edit))]);
            const number = this.runs.get(key) ?? 0;
            this.runs.set(key, number + 1);
            const { score } = await this.run([...this.undone, ...edits], one.id, number);
            return score === null ? 0 : (fallOf(one) * (score - (one.base + one.head) / 2)) / scale;
        });
        const evidence = (0,numbers/* sum */.cz)(await Promise.all(readings));
        for (const suspect of this.suspects)
            if (suspect.edits.every((edit) => edits.includes(edit)))
                suspect.evidence += evidence;
    }
    async starts(edits) {
        const { id } = this.cases[this.turn % this.cases.length];
        const inOrder = this.edits.filter((edit) => edits.includes(edit));
        return (await this.run([...this.undone, ...inOrder], id, 0)).score !== null;
    }
    /** Joins each edit that cannot be undone alone, such as half of a rename, to others with which it can. Only once. */
    async group() {
        if (this.isGrouped)
            return false;
        this.isGrouped = true;
        const bound = [];
        for (const edit of this.edits)
            if (!(await this.starts([edit])))
                bound.push(edit);
        this.suspects = this.suspects.filter(({ edits }) => !edits.some((edit) => bound.includes(edit)));
        const groups = [];
        for (const edit of bound) {
            if (groups.some((group) => group.length === 2 && group.includes(edit)))
                continue;
            const others = bound.length > MOST_TO_PAIR ? [] : [...bound, ...this.edits];
            const pairs = others.map((other) => this.edits.filter((one) => one === edit || one === other));
            const inFile = [bound, this.edits].map((some) => some.filter(({ file }) => file === edit.file));
            for (const group of [...pairs, ...inFile, bound]) {
                if (!(await this.starts(group)))
                    continue;
                if (!groups.some((known) => known.length === group.length && group.every((one) => known.includes(one))))
                    groups.push(group);
                break;
            }
        }
        this.suspects.push(...groups.map((edits) => ({ edits, evidence: 0 })));
        for (const suspect of this.suspects)
            suspect.evidence = 0;
        return true;
    }
}

;// CONCATENATED MODULE: ./src/blame/culprits.ts
// Which edits account for the cases that got worse.






const MOST_EDITS = 64;
/** So many suspects are put to the proof in one search, and so many searches are made. */
const MOST_SUSPECTS = 2;
const MOST_CULPRITS = 4;
/** The chance that one proof names an innocent edit. */
const ALPHA = 0.05;
/** The search has already pointed to the suspect, so a proof gives up later than a check does. */
const SCHEDULE = [
    [1, 0.2, 0.7],
    [2, 0.2, 0.4],
    [3, 0.2, 0.25],
    [5, 0.2, 0.15],
    [8, 0.2, 0],
];
/** Fewer pairs could prove nothing, so a few cases each stand several times. */
const FEWEST_PAIRS = 8;
/** Earlier trials chose the cases and the suspect, so a proof has trials of its own, from this number on. */
const FIRST_OF_PROOF = 1000;
/** A case has come back when a trial makes up this much of its fall. */
const RECOVERED = 0.75;
/** Whether the variant `head` is worse than the variant `base`, and the cases that did not come back on `base`. */
async function prove(sides, cases, run, first = FIRST_OF_PROOF) {
    const copies = Math.ceil(FEWEST_PAIRS / cases.length);
    const pairOf = async (id, copy) => {
        const retry = async (number) => {
            const on = (variant) => run(variant, id, first + number * copies + copy);
            const [base, head] = await Promise.all([on(sides.base), on(sides.head)]);
            return { base, head };
        };
        return new pair/* Pair */.Rm({ id, live: true }, await retry(0), { retry });
    };
    const pairs = await Promise.all(cases.flatMap(({ id }) => Array.from({ length: copies }, (_, n) => pairOf(id, n))));
    const { isWorse } = await (0,contrast/* contrast */.v)(pairs, { gauges: [gauges/* SCORE */.N0], alpha: ALPHA, schedule: SCHEDULE });
    const cameBack = (one) => pairs.some(({ id, trials }) => id === one.id && trials.some(({ base }) => (base.score ?? one.head) >= one.head + RECOVERED * fallOf(one)));
    return { isWorse, left: cases.filter((one) => !cameBack(one)) };
}
async function findOne(edits, cases, run, undone) {
    const tryOut = async (some) => {
        const sides = { base: [...undone, ...some], head: undone };
        const { isWorse, left } = await prove(sides, cases, run);
        // An edit that harms a few of the cases shows only when those are tried alone.
        const back = cases.filter((one) => !left.includes(one));
        const isFew = back.length > 0 && back.length < Math.min(FEWEST_PAIRS + 1, cases.length);
        const helps = isWorse || (isFew && (await prove(sides, back, run, 2 * FIRST_OF_PROOF)).isWorse);
        return helps ? { edits: some, left } : undefined;
    };
    const search = new Search(edits, cases, run, undone);
    const cleared = [];
    while (cleared.length < MOST_SUSPECTS) {
        const suspect = await search.next();
        if (!suspect)
            break;
        const found = await tryOut(suspect);
        if (!found) {
            cleared.push(suspect);
            continue;
        }
        const lines = suspect.length === 1 ? suspect.flatMap(blame_edits/* linesIn */.hl) : [];
        const line = lines.length > 1 && lines.length <= MOST_EDITS && (await new Search(lines, cases, run, undone).next());
        const narrower = line && line.length < lines.length && (await tryOut(line));
        return narrower && narrower.left.length <= found.left.length ? narrower : found;
    }
    // Where each of two edits does the harm by itself, only undoing both helps.
    if (cleared.length < 2)
        return undefined;
    const both = edits.filter((edit) => cleared.flat().includes(edit));
    for (const one of cleared)
        if (!(await prove({ base: [...undone, ...both], head: [...undone, ...one] }, cases, run)).isWorse)
            return undefined;
    return tryOut(both);
}
/**
 * `unexplained` are the cases that are still worse than on base once all the culprits are undone. A search that
 * `isCutShort` keeps only the culprits that it had finished with, since a failed run looks like a case that came back.
 */
async function findCulprits(edits, fallen, run, isCutShort = () => false) {
    const culprits = [];
    let [cases, open] = [fallen, edits];
    while (cases.length > 0 && open.length > 0 && culprits.length < MOST_CULPRITS) {
        const undone = culprits.flatMap((culprit) => culprit.edits);
        const found = await findOne(open, cases, run, undone);
        if (!found)
            break;
        // A noisy case may have stayed down by chance.
        const sides = { base: 'base', head: [...undone, ...found.edits] };
        const isLeft = found.left.length > 0 && (await prove(sides, found.left, run, 3 * FIRST_OF_PROOF)).isWorse;
        if (isCutShort())
            break;
        const left = isLeft ? found.left : [];
        const helped = left.length < cases.length ? cases.filter((one) => !left.includes(one)) : cases;
        culprits.push({ edits: found.edits, cases: helped.map(({ id }) => id) });
        cases = left;
        open = open.filter((edit) => !found.edits.some((part) => isPartOf(part, edit)));
    }
    return { culprits, unexplained: cases.map(({ id }) => id) };
}
function isPartOf(part, { file, start, added }) {
    return part.file === file && part.start >= start && part.start <= start + added.length;
}

// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
// EXTERNAL MODULE: ./src/core/remember.ts
var remember = __webpack_require__(45704);
;// CONCATENATED MODULE: ./src/blame/trials.ts



const NO_SCORE = { verdict: 'error', stopped_at: 'output', score: null, reason: '', criteria: {}, checks: [] };
/** The search's runs of the real target. */
class Trials {
    cases;
    variants;
    maker;
    /** Head itself has failed, as in an outage or at the end of the budget, so no later run would mean anything. */
    isCutShort = false;
    /** Why runs failed, other than by an undoing that broke the program. */
    failure;
    results = new Map();
    constructor(cases, variants, maker) {
        this.cases = cases;
        this.variants = variants;
        this.maker = maker;
    }
    /** A failure is laid to the undoing only if head itself still answers, and the variant then fails again. */
    run = (variant, id, number) => {
        const name = (0,hash/* digest */.b)(variant, id, number);
        return (0,remember/* remember */.kY)(this.results, name, async () => {
            const one = this.cases.find((other) => other.id === id);
            const target = variant === 'base' || this.isCutShort ? undefined : await this.variants.target(variant);
            const task = variant === 'base' ? one.tasks.base : target && { ...one.tasks.head, target };
            if (!task || this.isCutShort)
                return NO_SCORE;
            const first = await this.score(one, task, one.drawOf(number));
            if (first.score !== null || this.isCutShort)
                return first;
            const control = await this.score(one, one.tasks.head, { sample: `${name} control` });
            if (control.score !== null)
                return this.score(one, task, { sample: `${name} again` });
            this.isCutShort = true;
            this.failure = control.reason;
            return first;
        });
    };
    async score({ crashed, scoreOf }, task, draw) {
        const measured = await this.maker.measure({ task, draw });
        if (measured.failure && measured.failure.failure !== 'crashed')
            this.failure = measured.failure.message;
        // A crash is a failure only where head crashed too. Elsewhere the undoing broke the program.
        const result = crashed ? (0,pair/* crashAsFailure */.c6)(measured) : measured.result;
        return result.score === null ? result : { ...result, score: scoreOf(result) };
    }
}

// EXTERNAL MODULE: ./src/blame/variants.ts
var blame_variants = __webpack_require__(20609);
;// CONCATENATED MODULE: ./src/blame/causes.ts











/** The check's retries that are read from the store, to tell which cases really fell. */
const KNOWN_RETRIES = [1, 2, 3];
function isDrop({ findings }) {
    return findings.some(({ rule }) => rule === 'drop');
}
/** The cases that may show the cause: those that broke or, after a drop, all that were compared. */
function casesInQuestion(suite) {
    const compared = suite.findings.length > 0 ? suite.cases.filter(({ base, head, waived }) => base && head && !waived) : [];
    return isDrop(suite) ? compared : compared.filter(({ change }) => change === 'regressed');
}
/** A result's score by what made the check red: the criteria that dropped, or what the case newly fails. */
function scorerFor(suite, first) {
    const dropped = new Set(suite.criteria.flatMap(({ id, regressed }) => (regressed ? id : [])));
    const criteria = (0,gauges/* criterionGauges */.eQ)(suite.criteria.map(({ id }) => id)).filter(({ id }) => dropped.has(id));
    const violations = isDrop(suite) ? [] : (0,trials_violations/* newViolations */.d2)(first);
    return (result) => {
        const score = (0,numbers/* mean */.i2)([gauges/* PASS_RATE */.h1, gauges/* SCORE */.N0, ...criteria].map(({ read }) => read(result) ?? 0));
        return (0,suspects/* standing */.JA)({ ...result, score }, violations);
    };
}
function causesOf({ edits, cases }) {
    const text = (lines) => lines.join('').replaceAll('\r\n', '\n').replace(/\n$/, '');
    return edits.map(({ file, start, removed, added, whole }) => ({
        file,
        line: start + 1,
        cases,
        base_lines: text(removed),
        head_lines: text(added),
        whole_file: whole === 'replaced' ? undefined : whole,
    }));
}
async function reopen(item, cases, suite, plan, maker) {
    const tasks = (0,version/* tasksUnder */.py)(item.scored_by ?? 'head', plan.suites, cases);
    const match = { cases, tasks, identical: false, critical: false };
    const first = item;
    const scoreOf = scorerFor(suite, first);
    const stored = { draw: { sample: '', storedOnly: true } };
    const { measured } = await maker.trial(match, stored, stored);
    // Under the check's own names, a request that an undone edit leaves as it was is replayed.
    const drawOf = (number) => (number ? (0,trials_measured/* retryDraw */.rg)(match, number, measured) : { sample: '' });
    const scores = async (side) => {
        const draws = KNOWN_RETRIES.map((number) => ({ ...drawOf(number), storedOnly: true }));
        const retries = await Promise.all(draws.map((draw) => maker.measure({ task: tasks[side], draw })));
        return [first[side], ...retries.flatMap(({ failure, result }) => (failure ? [] : result))].map(scoreOf);
    };
    const [base, head] = await Promise.all([scores('base'), scores('head')]);
    return { id: item.id, base, head, tasks, drawOf, scoreOf, crashed: first.head.stopped_at === 'output' };
}
async function findCauses(suite, plan, options) {
    const none = (causes_note) => ({ causes: [], causes_note });
    const { base, head } = plan.suites;
    if (!base.target || !head.target)
        return none('Nothing to blame: the outputs are saved, so no edit can be undone and tried again.');
    if (head.suite.target?.url_env)
        return none('Nothing to blame: the target is a URL, and undoing an edit here does not change what answers there.');
    const variants = new blame_variants.Variants(plan.suites, options);
    const edits = await variants.edits();
    if (edits.length === 0)
        return none("Nothing to blame: no edit to the target's files or settings can be undone.");
    if (edits.length > MOST_EDITS)
        return none(`No cause was looked for: ${(0,core_text/* count */.U9)(edits.length, 'edit')} may reach the target, and the limit is ${MOST_EDITS}. Narrow the target's \`inputs\`, or split the change.`);
    const maker = new trials_measured/* TrialMaker */.fb(options.llm, () => false);
    const matches = new Map(plan.matching.matches.map((cases) => [cases.head.id, cases]));
    const reopened = await Promise.all(casesInQuestion(suite).flatMap((item) => {
        const cases = matches.get(item.id);
        return cases ? reopen(item, cases, suite, plan, maker) : [];
    }));
    const trials = new Trials(reopened, variants, maker);
    const search = findCulprits(edits, fallenCases(reopened), trials.run, () => trials.isCutShort);
    const { culprits, unexplained } = await search.finally(() => variants.close());
    const causes = culprits.flatMap(causesOf);
    if (trials.failure && unexplained.length > 0)
        return { causes, causes_note: `The search for the cause is incomplete, since some runs failed. ${trials.failure}` };
    if (causes.length === 0)
        return none(`No single edit accounts for the fall: of ${(0,core_text/* count */.U9)(edits.length, 'edit')}, none was shown to help when undone.`);
    if (unexplained.length === 0)
        return { causes };
    return { causes, causes_note: `No single edit accounts for the rest of the fall, in ${(0,core_text/* list */.p_)(unexplained)}.` };
}


/***/ }),

/***/ 33403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JK: () => (/* binding */ editsIn),
  hl: () => (/* binding */ linesIn),
  qd: () => (/* binding */ withUndone)
});

// UNUSED EXPORTS: undoIn

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
// EXTERNAL MODULE: ./src/core/batch.ts
var batch = __webpack_require__(43347);
// EXTERNAL MODULE: ./src/repo/git.ts
var git = __webpack_require__(38800);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/repo/source.ts
var source = __webpack_require__(19223);
;// CONCATENATED MODULE: ./src/blame/edited-source.ts






/** As git names it, so that a file which is put back matches base's, and finds base's stored outputs. */
function blobId(bytes) {
    return (0,external_node_crypto_.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
/** Another source with some files replaced. They are written only to a temporary checkout, and none may be behind a link. */
class EditedSource extends source/* Source */.kL {
    original;
    replaced;
    temporary = true;
    root;
    tree;
    constructor(original, replaced) {
        super();
        this.original = original;
        this.replaced = replaced;
        this.root = original.root;
        this.tree = new Map(original.currentEntries([...original.entries().keys()]));
        for (const [path, file] of replaced) {
            if (file)
                this.tree.set(path, { mode: file.mode, id: blobId(file.bytes) });
            else
                this.tree.delete(path);
        }
    }
    read(written, limit) {
        const path = this.followLinks((0,paths/* resolveInside */.LI)('.', written));
        return this.replaced.has(path) ? this.replaced.get(path)?.bytes : this.original.read(path, limit);
    }
    commit() {
        return this.original.commit();
    }
    entries() {
        return this.tree;
    }
    currentEntries() {
        return this.tree;
    }
    linkText(path) {
        return this.original.linkText(path);
    }
    makeCheckout() {
        return this.original.checkout((0,external_node_crypto_.randomUUID)(), ({ folder }) => {
            for (const path of this.replaced.keys())
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, path), { recursive: true, force: true });
            for (const [path, file] of this.replaced) {
                if (!file)
                    continue;
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, path), file.bytes, { mode: file.mode === git/* EXECUTABLE */.tU ? 0o755 : 0o644 });
            }
        });
    }
}

;// CONCATENATED MODULE: ./src/blame/edits.ts
// A change as a list of edits, and the repository's files with some of them undone.





/** A file with more changed lines than this is one edit, since a diff takes time by their square. */
const MOST_CHANGED_LINES = 2000;
function linesOf(bytes) {
    return bytes && (0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0) ? (bytes.toString().match(/[^\n]*\n|[^\n]+/g) ?? []) : [];
}
/** None for a link or a submodule, which cannot be undone. */
function editsIn(file, base, head) {
    if (base.shortcutOn(file) || head.shortcutOn(file))
        return [];
    const [was, is] = [base.entries().get(file), head.currentEntries([file]).get(file)];
    if (was?.id === is?.id && was?.mode === is?.mode)
        return [];
    const [before, after] = [linesOf(was && base.read(file)), linesOf(is && head.read(file))];
    if (!was || !is)
        return [{ file, start: 0, removed: before, added: after, whole: was ? 'deleted' : 'added' }];
    const byLine = before.length > 0 && after.length > 0 && was.mode === is.mode;
    const changes = byLine && (0,array/* diffArrays */.E)(before, after, { maxEditLength: MOST_CHANGED_LINES });
    if (!changes)
        return [{ file, start: 0, removed: [], added: [], whole: 'replaced' }];
    const edits = new Map();
    let [start, line] = [0, 0];
    for (const { added, removed, value } of changes) {
        if (!removed)
            line += value.length;
        if (added || removed)
            edits.set(start, {
                file,
                start,
                removed: [],
                added: [],
                ...edits.get(start),
                [added ? 'added' : 'removed']: value,
            });
        else
            start = line;
    }
    return [...edits.values()];
}
/** An edit a line at a time: its first removed line with its first added line, and so on. */
function linesIn({ file, start, removed, added, whole }) {
    return Array.from({ length: whole ? 0 : Math.max(removed.length, added.length) }, (_, index) => ({
        file,
        start: start + Math.min(index, added.length),
        removed: removed.slice(index, index + 1),
        added: added.slice(index, index + 1),
    }));
}
/** `edits` are of this one text. Those that start on one line must be in their order. */
function undoIn(bytes, edits) {
    let lines = linesOf(bytes);
    for (const { start, added, removed } of edits.toSorted((a, b) => a.start - b.start).reverse())
        lines = [...lines.slice(0, start), ...removed, ...lines.slice(start + added.length)];
    // A line that ended one side's file may now have another after it.
    return Buffer.from(lines.map((line, index) => (index < lines.length - 1 ? line.replace(/\n?$/, '\n') : line)).join(''));
}
function withUndone(edits, base, head) {
    const files = [...(0,batch/* groupBy */.$z)(edits, ({ file }) => file)].map(([file, own]) => {
        const bytes = own[0]?.whole ? base.read(file) : undoIn(head.read(file), own);
        return [file, bytes && { bytes, mode: base.entries().get(file)?.mode ?? git/* FILE */.PW }];
    });
    return new EditedSource(head, new Map(files));
}


/***/ }),

/***/ 20609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Variants: () => (/* binding */ Variants),
/* harmony export */   keptApart: () => (/* binding */ keptApart)
/* harmony export */ });
/* harmony import */ var _checks_check_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15513);
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90299);
/* harmony import */ var _load_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59840);
/* harmony import */ var _targets_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96257);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33403);
// Runs a suite's real target with edits undone. The cases and the scoring stay those of the check.





/** Each has a checkout and processes. A proof needs two at once. */
const MOST_OPEN = 3;
/**
 * Reads all that the check stored, and writes where no check reads. The search keeps the variant that did best, on the
 * cases that suit it, so its outputs are no fair sample of any commit.
 */
function keptApart(store) {
    const own = (key) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)('blame', key);
    return {
        ...store,
        get: (key, shape, isDiscarded) => store.get(own(key), shape, isDiscarded) ?? store.get(key, shape, isDiscarded),
        put: (key, value) => store.put(own(key), value),
    };
}
class Variants {
    suites;
    options;
    open = new Map();
    base;
    head;
    constructor(suites, options) {
        this.suites = suites;
        this.options = options;
        this.base = suites.base.suite.source;
        this.head = suites.head.suite.source;
    }
    /** The edits to the target's files, and to its settings in the suite. */
    async edits() {
        const { base, head, suites } = this;
        const { file, target: settings } = suites.head.suite;
        const reaches = (path) => Object.values(suites).some(({ target }) => target?.watches(path) || target?.unlistedInputs?.().has(path));
        const files = head.changesSince(base).filter((path) => path !== file && reaches(path));
        const edits = files.sort().flatMap((path) => (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .editsIn */ .JK)(path, base, head));
        if ((0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(settings) === (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(suites.base.suite.target))
            return edits;
        for (const edit of (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .editsIn */ .JK)(file, base, head).filter(({ whole }) => !whole)) {
            const { suite } = await (0,_load_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSuite */ .b)((0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .withUndone */ .qd)([edit], base, head), file, _checks_check_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SCHEMAS */ .H6);
            if ((0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(suite?.target) !== (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(settings))
                edits.push(edit);
        }
        return edits;
    }
    /** Undefined where the suite's target is not valid with these edits undone. */
    target(undone) {
        const key = (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(undone);
        const variant = this.open.get(key) ?? this.start(undone);
        this.open.delete(key);
        this.open.set(key, variant);
        return variant.target;
    }
    /** Closes all but the variants that were used last. */
    async close(kept = 0) {
        const closing = [...this.open].slice(0, Math.max(0, this.open.size - kept));
        for (const [key] of closing)
            this.open.delete(key);
        await Promise.all(closing.map(([, variant]) => variant.close()));
    }
    start(undone) {
        const source = (0,_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .withUndone */ .qd)(undone, this.base, this.head);
        // With a runtime of its own, a variant shares no `setup`, home or temporary folder with another.
        const runtime = Object.assign(new _targets_target_js__WEBPACK_IMPORTED_MODULE_3__/* .TargetRuntime */ .It(), { base: this.base });
        const prepare = async () => {
            await this.close(MOST_OPEN - 1);
            const { suite } = await (0,_load_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSuite */ .b)(source, this.suites.head.suite.file, _checks_check_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SCHEMAS */ .H6);
            return suite && (await (0,_targets_target_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareTarget */ .zb)(suite, { ...this.options, side: 'head', runtime })).target;
        };
        return { target: prepare(), close: () => runtime.close().then(() => source.dispose()) };
    }
}


/***/ })

};
