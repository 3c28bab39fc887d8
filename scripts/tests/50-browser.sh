#!/usr/bin/env bash
# The card room, played in a real Chromium against the debug builds: the seeded one and the shipped.
set -euo pipefail
source scripts/tools.sh

need_mansfield
cargo build --locked --quiet --features mansfield-tests/programs
need_node
need_python
need_chromium
npm run --silent test:browser
