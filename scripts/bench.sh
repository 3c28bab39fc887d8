#!/usr/bin/env bash
# The platform's benchmarks, on a release build. Linux only.
set -euo pipefail
source scripts/tools.sh

if [[ ${1:-} == yardstick ]]; then
  need_release
  need_python
  [[ -x $TOOLS/yardstick/bin/pip ]] || python3 -m venv "$TOOLS/yardstick"
  "$TOOLS/yardstick/bin/pip" install --quiet --disable-pip-version-check --requirement benches/yardstick/requirements.txt
  exec "$TOOLS/yardstick/bin/python" benches/yardstick/whist.py "${@:2}"
fi

need_release --example transfers
need python3 python3 python python
need redis-cli redis-tools redis redis-server
need ss iproute2 "" ""
if [[ " $* " == *" peers "* ]]; then
  PATH=$CONDA_HOME/node/bin:$PATH
  # Debian's is too old for Colyseus.
  if ! { [[ $(node --version 2>/dev/null) =~ ^v([0-9]+) ]] && ((BASH_REMATCH[1] >= 22)); }; then
    install_packages "Node.js 22" "" node nodejs=22 node
  fi
  hash -r
  (cd benches/peers && npm ci --loglevel=error >&2)
fi
# Debian keeps pgbench off the PATH.
for folder in /usr/lib/postgresql/*/bin; do PATH=$PATH:$folder; done
exec python3 benches/platform/measure.py "$@"
