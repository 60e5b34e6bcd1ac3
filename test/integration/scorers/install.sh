#!/bin/sh
# Installs the libraries whose scorers are tested. usage: install.sh FOLDER
set -eu
npm install --prefix "$1" --no-audit --no-fund autoevals@0.3.0
python3 -m venv "$1/python"
"$1/python/bin/pip" install --quiet deepeval==4.3.1
