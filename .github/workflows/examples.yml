name: Examples

# The committed Action, gating this repository's own examples.
on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  keyless:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          suites: examples/tickets, examples/agent
          comment: on-failure

  judged:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          suites: examples/refunds
          judge-api-key: ${{ secrets.OPENAI_API_KEY }}
          budget: 1
          comment: on-failure
          # A copy of this repository may have no key.
          on-error: ${{ secrets.OPENAI_API_KEY && 'fail' || 'warn' }}
