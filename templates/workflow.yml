name: Rubric Gate

# No path filters: a required check that is skipped never reports. An untouched suite costs nothing.
on:
  pull_request:
  merge_group:
  # Stores the default branch's judgements, so that pull requests pay only for what they change.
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
  rubric-gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/rubric-gate@v0
        with:
          judge-api-key: ${{ secrets.OPENAI_API_KEY }}
          target-api-key: ${{ secrets.OPENAI_API_KEY }}
