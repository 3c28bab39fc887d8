#!/usr/bin/env bash
# Lints all of the Python, and checks the types of what is not a test, and that the generated ones are up to date.
set -euo pipefail
source scripts/tools.sh

need_python
ruff check --quiet
ruff format --quiet --check
python clients/python/generate.py --check
export MYPYPATH=clients/python/src
mypy --strict --no-error-summary --package mansfield
while IFS= read -r -d '' source; do
  mypy --strict --no-error-summary "$source"
done < <(files '*.py' ':!:tests/' ':!:*/tests/*' ':!:clients/python/src/')
