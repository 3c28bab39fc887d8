#!/usr/bin/env bash
# The libraries, the bot runner and the guide; and the API as generators, a fuzzer and a webhook library meet it.
set -euo pipefail
source scripts/tools.sh

need_mansfield
need_python
need_node
need_chromium
need curl curl curl curl
need jq jq jq jq
npm ci --prefix clients/typescript --ignore-scripts --no-audit --no-fund --loglevel=error >&2
PYTHONPATH=$PWD/clients/python/src python -m unittest discover --verbose --start-directory tests/clients
