name: Rubric Gate
description: 'LLM evals as a required check: red only when a change really made outputs worse.'
branding:
  icon: check-circle
  color: green

inputs:
  suites:
    description: Suite files, folders, globs or names. By default, all.
  judge-api-key:
    description: The judge's key. By default, from the environment.
  judge-base-url:
    description: The judge's endpoint. By default, from the environment.
  target-api-key:
    description: The key for `prompt` targets.
  target-base-url:
    description: The endpoint for `prompt` targets.
  github-token:
    description: Posts the comment and issue, and reaches the repository if the checkout kept no credentials.
    default: ${{ github.token }}
  tags:
    description: Run only cases with one of these tags.
  concurrency:
    description: The most calls at once.
  budget:
    description: Stop with status `error` after this many US dollars.
  service-tier:
    description: With `flex`, pushes, schedules and manual runs use the cheaper, slower tier.
    default: default
  all-cases:
    description: Run every case, even once a drop is proven.
    default: 'false'
  blame:
    description: When cases get worse, undo parts of the change to name the edit that did it. It costs further runs.
    default: 'false'
  on-error:
    description: With `warn`, status `error` does not fail the step, so changes merge unjudged.
    default: fail
  base:
    description: Compare with the merge base with this branch, tag or commit.
  working-directory:
    description: The folder in which suites are looked for.
  shard:
    description: Run one part of the cases, such as `2/8`.
  merge:
    description: Shard files, or their folder, to turn into one verdict.
  comment:
    description: '`always`, `on-failure` or `never`.'
    default: always
  comment-key:
    description: Names the comment and issue. By default, each job and choice of suites has its own.
  history-branch:
    description: A branch on which to keep records.
  accept:
    description: In a manual run, accept a drift as the new normal.
    default: 'false'
  cache:
    description: Keep results in the Actions cache, so that re-runs are free.
    default: 'true'
  artifact:
    description: Upload the HTML report.
    default: 'true'
  matrix:
    description: Tells matrix legs apart. Leave it as it is.
    default: ${{ toJSON(matrix) }}

outputs:
  status:
    description: '`pass`, `regression`, `invalid` or `error`. Drift is a `regression`.'
  report:
    description: The path of the JSON report, or shard file.
  markdown:
    description: The path of the job summary.
  html:
    description: The path of the HTML report.
  regressed-cases:
    description: How many cases regressed.
  comment-url:
    description: The comment's address.
  issue-url:
    description: The drift issue's address.

runs:
  using: node24
  main: dist/action/index.js
  # Saves the judgements of a run that was cancelled or timed out.
  post: dist/action/index.js
  post-if: failure() || cancelled()
