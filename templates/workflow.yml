name: Rubric Gate

# No path filters: a required check that is skipped never reports. An untouched suite costs nothing.
on:
  # Stores the default branch's judgements, so that pull requests pay only for what they change.
  push:
    branches: [main]
  # Catches drift that no pull request causes, such as a provider changing its model.
  # A quiet night costs about one pass over the suites: with gpt-6-luna, near $0.02 for 100 cases like the samples.
  # "rubric-gate run --fresh --dry-run" gives the figure for yours.
  # schedule:
  #   - cron: '17 3 * * *'
  # Run by hand, it measures the default branch again and replaces the stored results.
  workflow_dispatch:
    inputs:
      accept:
        description: Accept a drift as the new normal
        type: boolean
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write
  # With the schedule, this keeps one issue open for as long as there is drift.
  # issues: write

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  rubric-gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/rubric-gate@v0
        with:
          judge-api-key: ${{ secrets.OPENAI_API_KEY }}
          target-api-key: ${{ secrets.OPENAI_API_KEY }}
          accept: ${{ inputs.accept || false }}
