#!/usr/bin/env bash
# Lints every shell script.
set -euo pipefail
source scripts/tools.sh

need shellcheck shellcheck shellcheck shellcheck
files dev .ci/run deploy/server/mansfield-backup '*.sh' | xargs -0 shellcheck --external-sources
