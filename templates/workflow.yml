name: Rubric Gate

# No path filters: a required check that is skipped never reports. An untouched suite costs nothing.
on:
  # Stores the default branch's judgements, so that pull requests pay only for what they change.
  push:
    branches: [main]
  # Run by hand, it measures the default branch again and replaces the stored results.
  workflow_dispatch:
  pull_request:
  merge_group:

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
