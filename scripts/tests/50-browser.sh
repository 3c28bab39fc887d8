#!/usr/bin/env bash
# The card room, played in a real Chromium against the debug build.
set -euo pipefail
source scripts/tools.sh

need_mansfield
need_node
[[ -n ${CHROMIUM:-} ]] || has chromium-browser || has google-chrome || need chromium chromium "" ""
npm run --silent test:browser
