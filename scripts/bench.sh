#!/usr/bin/env bash
# The platform's benchmarks, on a release build. Linux only.
set -euo pipefail
source scripts/tools.sh

need_release --example transfers
need python3 python3 python python
# Debian keeps pgbench off the PATH.
for folder in /usr/lib/postgresql/*/bin; do PATH=$PATH:$folder; done
exec python3 benches/platform/measure.py "$@"
