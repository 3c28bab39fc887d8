#!/usr/bin/env bash
# Makes the types that are checked in: the card room's, and the Python library's.
set -euo pipefail
source scripts/tools.sh

need_node
need_python
npm run --silent api-types
python clients/python/generate.py
