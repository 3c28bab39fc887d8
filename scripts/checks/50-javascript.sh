#!/usr/bin/env bash
# Lints all of the JavaScript and CSS, and checks the types, and that the generated ones are up to date.
set -euo pipefail
source scripts/tools.sh

need_node
npm run --silent lint
npm run --silent api-types -- --check || fail "gateway/web/generated.d.ts is out of date: run \`./dev types\`"
npm run --silent types
npm run --silent --prefix clients/typescript prepare
