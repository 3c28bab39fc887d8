#!/usr/bin/env bash
# Lints the gRPC contracts.
set -euo pipefail
source scripts/tools.sh

need buf "" buf buf
buf lint proto
