#!/usr/bin/env bash
# The API as other people's tools meet it: a generated client, a fuzzer, a webhook library and the guide.
set -euo pipefail
source scripts/tools.sh

need_mansfield
need_python
need npm "nodejs npm" node nodejs
need curl curl curl curl
need jq jq jq jq
(cd tests/clients/typescript && npm ci --no-audit --no-fund --loglevel=error >&2)
python -m unittest discover --verbose --start-directory tests/clients
