#!/usr/bin/env bash
# Lints all of the JavaScript and CSS, and checks the types.
set -euo pipefail
source scripts/tools.sh

need_node
npm run --silent lint
npm run --silent types
