name: Rubric Gate
description: 'LLM evals as a required check: red only when a change really made outputs worse.'
branding:
  icon: check-circle
  color: green

inputs:
  suites:
    description: Suite files, folders, globs or names, one a line or with commas between. By default, every suite.
  judge-api-key:
    description: The judge's key. By default, `JUDGE_API_KEY` or `OPENAI_API_KEY` from the environment.
  judge-base-url:
    description: The judge's OpenAI-compatible endpoint. By default, `JUDGE_BASE_URL` or `OPENAI_BASE_URL`, else OpenAI.
  target-api-key:
    description: The key for `prompt` targets. By default, `TARGET_API_KEY` or `OPENAI_API_KEY` from the environment.
  target-base-url:
    description: The endpoint for `prompt` targets. By default, `TARGET_BASE_URL` or `OPENAI_BASE_URL`, else OpenAI.
  github-token:
    description: Posts the comment, and fetches the base commit if the checkout kept no credentials.
    default: ${{ github.token }}
  tags:
    description: Run only the cases with one of these tags. The others do not count as removed.
  concurrency:
    description: The most model calls at once. By default it adapts to the endpoint.
  budget:
    description: Stop with status `error` once this many US dollars are spent. Finished work is kept.
  service-tier:
    description: With `flex`, runs that nobody waits for (pushes, schedules and manual runs) ask for the provider's cheaper, slower tier.
    default: default
  all-cases:
    description: Run every case, even once a drop is proven.
    default: 'false'
  on-error:
    description: '`fail` or `warn`. With `warn`, status `error` does not fail the step; `regression` and `invalid` still do.'
    default: fail
  base:
    description: A branch, tag or commit. The checkout is compared with its merge base with this, not with the event's base.
  working-directory:
    description: The folder that `suites` is relative to, and in which suites are looked for. By default, the checkout.
  shard:
    description: Run one part of the cases, such as `2/8`, and write a shard file in place of a verdict and a comment.
  merge:
    description: Shard files, or a folder that holds them, to turn into one verdict and one comment.
  comment:
    description: '`always`, `on-failure` or `never`. With `on-failure`, a pass only updates a comment that is already there.'
    default: always
  comment-key:
    description: Names this step's comment. By default each workflow, job, matrix leg and choice of suites and tags has its own.
  history-branch:
    description: A branch on which records are kept, as well as in the cache. It needs the `write` permission for `contents`.
  accept:
    description: In a manual run of the default branch, accept a drift as the new normal.
    default: 'false'
  cache:
    description: Keep judgements in the Actions cache. Without them a re-run pays again, and may get another verdict.
    default: 'true'
  artifact:
    description: Upload the HTML report as an artifact of the run.
    default: 'true'
  matrix:
    description: Tells the legs of a job matrix apart. Leave it as it is.
    default: ${{ toJSON(matrix) }}

outputs:
  status:
    description: '`pass`, `regression`, `invalid` or `error`.'
  report:
    description: The path of the JSON report. With `shard`, this is the shard file.
  markdown:
    description: The path of the job summary's Markdown.
  html:
    description: The path of the HTML report.
  regressed-cases:
    description: How many cases regressed, over all suites.
  comment-url:
    description: The address of the comment, if one was posted or updated.
  issue-url:
    description: The address of the drift issue, if one was opened, updated or closed.

runs:
  using: node24
  main: dist/action/index.js
  # Saves the judgements of a run that was cancelled or timed out.
  post: dist/action/index.js
  post-if: failure() || cancelled()
