#!/bin/sh
# Installs the tools that the benchmark and the export tests run beside Rubric Gate.
# They go outside the project: to $RUBRIC_GATE_PEERS, else to the user's cache folder.
set -eu

PROMPTFOO=0.126.0
DEEPEVAL=4.3.1
peers=${RUBRIC_GATE_PEERS:-${XDG_CACHE_HOME:-$HOME/.cache}/rubric-gate-peers}

export PROMPTFOO_DISABLE_TELEMETRY=1 PROMPTFOO_DISABLE_UPDATE=1 DEEPEVAL_TELEMETRY_OPT_OUT=1

if [ "$(cat "$peers/promptfoo/version" 2>/dev/null)" != "$PROMPTFOO" ]; then
  if [ "$(node -p 'parseInt(process.versions.node)')" -lt 24 ]; then
    echo "Put Node 24 or later first on PATH: promptfoo does not run on $(node --version)." >&2
    exit 1
  fi
  mkdir -p "$peers/promptfoo"
  # Without install scripts, no dependency downloads a browser or reports the install.
  npm install --prefix "$peers/promptfoo" --ignore-scripts --no-audit --no-fund "promptfoo@$PROMPTFOO"
  ln -sf "$(node -p process.execPath)" "$peers/promptfoo/node"
  echo "$PROMPTFOO" >"$peers/promptfoo/version"
fi

if [ "$(cat "$peers/deepeval/version" 2>/dev/null)" != "$DEEPEVAL" ]; then
  python3 -m venv "$peers/deepeval"
  "$peers/deepeval/bin/pip" install --quiet --disable-pip-version-check "deepeval==$DEEPEVAL"
  echo "$DEEPEVAL" >"$peers/deepeval/version"
fi

echo "promptfoo $PROMPTFOO and DeepEval $DEEPEVAL are in $peers"
