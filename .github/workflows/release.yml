name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: .ci/run demo install dist test_node24 package

  # A job of its own, so that no dependency runs beside a token that can write.
  publish:
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Attach the package to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release upload "$GITHUB_REF_NAME" "$(npm pack --silent --ignore-scripts)" --clobber
      - name: Move the major tag, unless a later release holds it
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          latest="$(git tag --list "$major.*" --sort=version:refname | grep --invert-match -e - | tail -n 1)"
          if [ "$latest" = "$GITHUB_REF_NAME" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          fi
