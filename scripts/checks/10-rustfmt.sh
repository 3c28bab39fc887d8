#!/usr/bin/env bash
# The layout of the Rust.
set -euo pipefail
source scripts/tools.sh

need_rust
cargo fmt --all --check
