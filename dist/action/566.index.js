export const id = 566;
export const ids = [566];
export const modules = {

/***/ 80566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  StickyComment: () => (/* binding */ StickyComment)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
;// CONCATENATED MODULE: ./src/github/api.ts




const REQUEST_TIMEOUT_MS = 20_000;
const ATTEMPTS = 3;
/** The verdict is known by now. A limit that lifts later than this is not worth holding the check for. */
const LONGEST_WAIT_S = 65;
const account = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
const commentSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    body: schemas/* string */.YjP().nullish(),
    html_url: schemas/* string */.YjP().optional(),
    user: account.nullish(),
});
const failureSchema = schemas/* object */.Ikc({
    status: schemas/* number */.aig(),
    response: schemas/* object */.Ikc({ headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()) }).optional(),
});
/** One pull request's comments. */
class CommentApi {
    graphqlUrl;
    octokit;
    issue;
    comments;
    /** The token's own login. It is asked for at once, to be known by the time that there is a verdict. */
    author;
    constructor(job, number, token, graphqlUrl = `${job.apiUrl.replace(/\/v3\/?$/, '')}/graphql`) {
        this.graphqlUrl = graphqlUrl;
        this.octokit = (0,github/* getOctokit */.Q)(token, { baseUrl: job.apiUrl.replace(/\/$/, '') });
        this.octokit.hook.before('request', ({ request }) => {
            request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
        });
        this.issue = `/repos/${job.repository}/issues/${number}/comments`;
        this.comments = `/repos/${job.repository}/issues/comments`;
        this.author = this.findAuthor();
    }
    /** The comments that this token wrote, oldest first. */
    async listOwn() {
        const all = schemas/* array */.YOg(commentSchema).parse(await this.octokit.paginate(`GET ${this.issue}`, { per_page: 100 }));
        const author = (await this.author) ?? (await this.findAuthor()) ?? 'github-actions';
        // GraphQL may leave the suffix off an app's name.
        return all.filter(({ user }) => user?.login === author || user?.login === `${author}[bot]`);
    }
    async create(body) {
        return commentSchema.parse((await this.octokit.request(`POST ${this.issue}`, { body })).data);
    }
    async update({ id }, body) {
        await this.octokit.request(`PATCH ${this.comments}/${id}`, { body });
    }
    /** GitHub denies /user to a workflow's token, and Gitea has no GraphQL. */
    findAuthor() {
        return this.octokit
            .request(`POST ${this.graphqlUrl}`, { query: 'query { viewer { login } }' })
            .then(({ data }) => account.parse(data.data.viewer).login)
            .catch(async () => account.parse((await this.octokit.request('GET /user')).data).login)
            .catch(() => undefined);
    }
}
function statusOf(error) {
    return failureSchema.safeParse(error).data?.status;
}
/** How long GitHub wants us to wait, if this is its throttling, which comes as a 403 or a 429. */
function throttledFor(error) {
    const { status, response } = failureSchema.safeParse(error).data ?? {};
    const headers = response?.headers ?? {};
    if (status !== 403 && status !== 429)
        return undefined;
    if (Number(headers['retry-after']) >= 0)
        return Number(headers['retry-after']);
    if (headers['x-ratelimit-remaining'] === '0' && Number(headers['x-ratelimit-reset']) > 0) {
        return Math.max(1, Number(headers['x-ratelimit-reset']) - Date.now() / 1000);
    }
    return status === 429 || /rate limit/i.test((0,errors/* messageOf */.bD)(error)) ? 60 : undefined;
}
/** Repeats the whole of `work`, not one request of it: a write that was answered with a 502 may have been made. */
async function withRetries(work) {
    let waited = 0;
    for (let attempt = 1;; attempt++) {
        try {
            return await work();
        }
        catch (error) {
            const seconds = throttledFor(error) ?? ((statusOf(error) ?? 0) >= 500 ? attempt : undefined);
            if (seconds === undefined || waited + seconds > LONGEST_WAIT_S || attempt === ATTEMPTS)
                throw error;
            waited += seconds;
            await (0,promises_.setTimeout)(seconds * 1000);
        }
    }
}

;// CONCATENATED MODULE: ./src/github/comment.ts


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
    constructor(job, pull, access) {
        this.job = job;
        this.pull = pull;
        this.api = new CommentApi(job, pull.number, access.token, access.graphqlUrl);
    }
    /** Never throws: a comment that cannot be posted has no bearing on the verdict. */
    async post(markdown, { updateOnly }) {
        const body = `${markdown.trimEnd()}\n\n<!-- rubric-gate ${this.job.key} run ${this.job.order.join('.')} -->`;
        try {
            return await withRetries(() => this.write(body, updateOnly));
        }
        catch (error) {
            return { failed: `The comment was not posted; the report is in the job summary. ${this.adviceFor(error)}` };
        }
    }
    /** Looks only now, just before writing, since a newer run may have finished while this one was judging. */
    async write(body, updateOnly) {
        const own = (await this.api.listOwn()).filter((comment) => markerOf(comment).key === this.job.key);
        if (own.some((comment) => isLater(markerOf(comment).order, this.job.order))) {
            return { skipped: 'A newer run has written the comment, so it was left as it is.' };
        }
        if (own.length === 0)
            return updateOnly ? {} : { url: (await this.api.create(body)).html_url };
        // Two runs that end in the same instant can both create one, and neither may be left stale.
        for (const comment of own)
            if (comment.body !== body)
                await this.api.update(comment, body);
        return { url: own[0]?.html_url };
    }
    adviceFor(error) {
        if (throttledFor(error) !== undefined)
            return "The token has reached GitHub's rate limit. Re-run the job later.";
        const status = statusOf(error);
        if (status === 401)
            return 'GitHub refused the token (401). Check the github-token input.';
        if (status !== 403 && status !== 404)
            return `The request failed: ${(0,errors/* messageOf */.bD)(error)}`;
        if (this.pull.outsider === 'fork')
            return `A fork's token may not write comments (${status}).`;
        return `The token may not write it (${status}). Add "pull-requests: write" to the workflow's permissions.`;
    }
}


/***/ })

};
