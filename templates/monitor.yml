name: Rubric Gate monitor

# Catches drift that no pull request causes, such as a provider changing its model.
# Keep this apart from the required check: GitHub disables a public repository's scheduled workflow after 60 quiet days.
on:
  # A quiet night costs about one pass over the suites: with gpt-6-luna, near $0.02 for 100 cases like the samples.
  # "rubric-gate run --fresh --dry-run" gives the figure for yours. To run nightly, uncomment these two lines.
  # schedule:
  #   - cron: '17 3 * * *'
  workflow_dispatch:
    inputs:
      accept:
        description: Accept a drift as the new normal
        type: boolean

permissions:
  # Saves the records on the history branch.
  contents: write
  # Keeps one issue open for as long as there is drift.
  issues: write

concurrency: rubric-gate-monitor

jobs:
  monitor:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/rubric-gate@v0
        with:
          judge-api-key: ${{ secrets.OPENAI_API_KEY }}
          target-api-key: ${{ secrets.OPENAI_API_KEY }}
          history-branch: rubric-gate-history
          accept: ${{ inputs.accept || false }}
