export const id = 945;
export const ids = [945];
export const modules = {

/***/ 86742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ isRefused),
/* harmony export */   R$: () => (/* binding */ retrying),
/* harmony export */   cp: () => (/* binding */ adviceFor),
/* harmony export */   yN: () => (/* binding */ GitHubApi)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34398);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49567);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _http_fetch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50576);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28902);





const REQUEST_TIMEOUT_MS = 20_000;
const ATTEMPTS = 3;
/** What GitHub asks for when it throttles a token and names no time. */
const THROTTLED_WAIT_MS = 60_000;
/** The verdict is known by now. A limit that lifts later than this is not worth holding the check for. */
const LONGEST_WAIT_MS = 65_000;
const account = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const postSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    user: account.nullish(),
});
const failureSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    response: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ headers: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj()) }).optional(),
});
/** One repository's comments and issues. Paths are relative to the repository's. */
class GitHubApi {
    job;
    octokit;
    /** The token's own login. It is asked for at once, to be known by the time that there is a verdict. */
    author;
    constructor(job, token, env) {
        this.job = job;
        this.octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token, { baseUrl: job.apiUrl, request: { fetch: (0,_http_fetch_js__WEBPACK_IMPORTED_MODULE_2__/* .openFetch */ .v)(env) } });
        this.octokit.hook.before('request', ({ request }) => {
            request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
        });
        this.author = this.findAuthor();
    }
    /** What this token wrote, from every page. */
    async listOwn(path) {
        const all = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(postSchema).parse(await this.octokit.paginate(this.route('GET', path), { per_page: 100 }));
        const author = (await this.author) ?? (await this.findAuthor()) ?? 'github-actions';
        // GraphQL may leave the suffix off an app's name.
        return all.filter(({ user }) => user?.login === author || user?.login === `${author}[bot]`);
    }
    async create(path, fields) {
        return postSchema.parse((await this.octokit.request(this.route('POST', path), fields)).data);
    }
    async update(path, fields) {
        await this.octokit.request(this.route('PATCH', path), fields);
    }
    route(method, path) {
        return `${method} /repos/${this.job.repository}/${path}`;
    }
    /** GitHub denies /user to a workflow's token, and Gitea has no GraphQL. */
    findAuthor() {
        return this.octokit
            .request(`POST ${this.job.graphqlUrl}`, { query: 'query { viewer { login } }' })
            .then(({ data }) => account.parse(data.data.viewer).login)
            .catch(async () => account.parse((await this.octokit.request('GET /user')).data).login)
            .catch(() => undefined);
    }
}
function statusOf(error) {
    return failureSchema.safeParse(error).data?.status ?? 0;
}
/** How long GitHub wants us to wait, if this is its throttling, which comes as a 403 or a 429. */
function throttledFor(error) {
    const { status, response } = failureSchema.safeParse(error).data ?? {};
    if (status !== 403 && status !== 429)
        return undefined;
    const surely = status === 429 || /rate limit/i.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
    return (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retryAfterMs */ .Vs)(new Headers(response?.headers)) ?? (surely ? THROTTLED_WAIT_MS : undefined);
}
/** Repeats the whole of `work`, not one request of it: a write that was answered with a 502 may have been made. */
async function retrying(work) {
    const [result] = await (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .withRetries */ .LH)(() => Promise.allSettled([work()]), {
        attempts: ATTEMPTS,
        longestWaitMs: LONGEST_WAIT_MS,
        retry: ([made]) => made.status === 'rejected' && (throttledFor(made.reason) ?? (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .isTransient */ .dg)(statusOf(made.reason))),
    });
    if (result.status === 'rejected')
        throw result.reason;
    return result.value;
}
/** The token lacks the permission, or the repository has the feature turned off. */
function isRefused(error) {
    return [403, 404, 410].includes(statusOf(error)) && throttledFor(error) === undefined;
}
function adviceFor(error, permission) {
    const status = statusOf(error);
    if (isRefused(error)) {
        return `The token may not write it (${status}). Add "${permission}: write" to the workflow's permissions.`;
    }
    if (throttledFor(error) !== undefined)
        return "The token has reached GitHub's rate limit. Re-run the job later.";
    if (status === 401)
        return 'GitHub refused the token (401). Check the github-token input.';
    return `The request failed: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`;
}


/***/ }),

/***/ 41945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepIssue: () => (/* binding */ keepIssue)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72020);
/* harmony import */ var _report_safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39577);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86742);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58592);




const LONGEST_TITLE = 200;
/**
 * Keeps one issue open for as long as a suite is drifting, and gives its address. A run with no verdict on some suite
 * is no proof of recovery, so it closes nothing. Never throws: the issue has no bearing on the verdict.
 */
async function keepIssue(report, markdown, step, token) {
    const drifted = report.suites.flatMap(({ name, drift }) => (drift?.source ? `${name} (${drift.source})` : []));
    if (drifted.length === 0 && report.status !== 'pass')
        return undefined;
    const api = new _api_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubApi */ .yN(step.job, token, step.env);
    // It ends the body, after all text from cases and models.
    const marker = `<!-- rubric-gate drift ${step.job.key} -->`;
    const body = `${markdown.trimEnd()}\n\n${marker}`;
    const title = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_report_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`Rubric Gate: drift in ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(drifted)}`), LONGEST_TITLE);
    try {
        return await (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R$)(async () => {
            const open = (await api.listOwn('issues?state=open')).filter((issue) => issue.body?.trimEnd().endsWith(marker));
            if (open.length === 0 && drifted.length > 0)
                return (await api.create('issues', { title, body })).html_url;
            for (const { number } of open) {
                if (drifted.length > 0)
                    await api.update(`issues/${number}`, { title, body });
                else {
                    // The body keeps the last account of the drift, and the comment tells those who follow the issue.
                    await api.update(`issues/${number}`, { state: 'closed' });
                    await api.create(`issues/${number}/comments`, { body: markdown });
                }
            }
            return open[0]?.html_url;
        });
    }
    catch (error) {
        // The permission is optional, so lacking it is no cause for a warning.
        if (!(0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefused */ .H0)(error))
            (0,_log_js__WEBPACK_IMPORTED_MODULE_1__/* .warn */ .R8)(`The drift issue was not updated. ${(0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .adviceFor */ .cp)(error, 'issues')}`);
        else if (drifted.length > 0)
            _log_js__WEBPACK_IMPORTED_MODULE_1__/* .log */ .Rm.write(`No issue was opened about the drift. ${(0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .adviceFor */ .cp)(error, 'issues')}\n`);
        return undefined;
    }
}


/***/ })

};
