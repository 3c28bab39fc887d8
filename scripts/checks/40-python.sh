#!/usr/bin/env bash
# Lints all of the Python, and checks the types of what is not a test.
set -euo pipefail
source scripts/tools.sh

need_python
ruff check --quiet
ruff format --quiet --check
while IFS= read -r -d '' source; do
  mypy --strict --no-error-summary "$source"
done < <(files '*.py' ':!:tests/' ':!:*/tests/*')
