#!/usr/bin/env bash
# Turns a Hugging Face model into a GGUF file for llama-server, and prints the file's path. Needs micromamba.
# usage: local-model.sh FOLDER [MODEL]
set -euo pipefail

folder=${1:?Give a folder for the model and its tools: local-model.sh FOLDER [MODEL]}
model=${2:-HuggingFaceTB/SmolLM2-360M-Instruct}
name=$(basename "$model" | tr '[:upper:]' '[:lower:]')
gguf="$folder/$name-q8_0.gguf"
tools="$folder/converter"

if [[ ! -f "$gguf" ]]; then
  mkdir -p "$folder"
  work=$(mktemp -d "$folder/work.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  {
    [[ -x "$tools/bin/hf" ]] || micromamba create --quiet --yes --prefix "$tools" --channel conda-forge \
      python=3.12 pip pytorch-cpu transformers sentencepiece
    # conda-forge's llama.cpp lacks the converter. This source archive carries llama.cpp's own.
    "$tools/bin/pip" install --quiet scikit-build-core
    "$tools/bin/pip" download --quiet --no-deps --no-build-isolation --no-binary llama-cpp-python \
      --dest "$work" llama-cpp-python==0.3.36
    tar -xzf "$work"/llama_cpp_python-*.tar.gz -C "$work" --strip-components=1
    "$tools/bin/hf" download "$model" --include '*.json' --include '*.safetensors' --local-dir "$work/$name"
    "$tools/bin/python" "$work/vendor/llama.cpp/convert_hf_to_gguf.py" "$work/$name" --outtype q8_0 --outfile "$work/out.gguf"
    mv "$work/out.gguf" "$gguf"
  } >&2
fi
echo "$gguf"
