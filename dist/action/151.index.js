export const id = 151;
export const ids = [151];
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

/***/ 51151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   StickyComment: () => (/* binding */ StickyComment)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86742);

const MARKERS = /<!-- rubric-gate (\w+) run (\d+)\.(\d+)\.(\d+) -->/g;
/** The last marker is the true one: it follows all text from cases and models. */
function markerOf({ body }) {
    const [, key, ...order] = [...(body ?? '').matchAll(MARKERS)].at(-1) ?? [];
    return { key, order: order.map(Number) };
}
function isLater(order, than) {
    return (than.map((own, index) => (order[index] ?? 0) - own).find((step) => step !== 0) ?? 0) > 0;
}
/** The one comment that a step keeps on a pull request. */
class StickyComment {
    job;
    pull;
    api;
    constructor(job, pull, token, env) {
        this.job = job;
        this.pull = pull;
        this.api = new _api_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubApi */ .yN(job, token, env);
    }
    /** Never throws: a comment that cannot be posted has no bearing on the verdict. */
    async post(markdown, { updateOnly }) {
        const body = `${markdown.trimEnd()}\n\n<!-- rubric-gate ${this.job.key} run ${this.job.order.join('.')} -->`;
        try {
            return await (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R$)(() => this.write(body, updateOnly));
        }
        catch (error) {
            const advice = this.pull.outsider === 'fork' && (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefused */ .H0)(error)
                ? "A fork's token may not write comments."
                : (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .adviceFor */ .cp)(error, 'pull-requests');
            return { failed: `The comment was not posted; the report is in the job summary. ${advice}` };
        }
    }
    /** Looks only now, just before writing, since a newer run may have finished while this one was judging. */
    async write(body, updateOnly) {
        const comments = `issues/${this.pull.number}/comments`;
        const own = (await this.api.listOwn(comments)).filter((comment) => markerOf(comment).key === this.job.key);
        if (own.some((comment) => isLater(markerOf(comment).order, this.job.order))) {
            return { skipped: 'A newer run has written the comment, so it was left as it is.' };
        }
        if (own.length === 0)
            return updateOnly ? {} : { url: (await this.api.create(comments, { body })).html_url };
        // Two runs that end in the same instant can both create one, and neither may be left stale.
        for (const comment of own)
            if (comment.body !== body)
                await this.api.update(`issues/comments/${comment.id}`, { body });
        return { url: own[0]?.html_url };
    }
}


/***/ })

};
