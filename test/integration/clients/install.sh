#!/bin/sh
# Installs the model clients whose calls are tested. usage: install.sh FOLDER
set -eu
npm install --prefix "$1" --ignore-scripts --no-audit --no-fund \
  openai@7.83.0 openai4@npm:openai@4.95.0 @anthropic-ai/sdk@1.25.0 @google/genai@3.12.0 ai@7.1.24 @ai-sdk/openai@4.0.145 \
  @langchain/openai@1.8.5 @langchain/core@1.5.7 @openai/agents@0.20.0 axios@1.23.0 zod@4.6.7 --legacy-peer-deps
python3 -m venv "$1/python"
"$1/python/bin/pip" install --quiet uv
"$1/python/bin/uv" pip install --quiet --compile-bytecode --python "$1/python/bin/python" \
  openai==3.77.0 anthropic==2.25.0 google-genai==3.12.0 langchain-openai==1.8.11 litellm==1.116.0 \
  'pydantic-ai-slim[openai]==2.85.0' aiohttp==3.14.5 requests==2.34.2
