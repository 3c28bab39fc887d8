#!/usr/bin/env bash
# Builds the platform and runs it.
set -euo pipefail
source scripts/tools.sh

profile=dev
flags=(up)
for flag in "$@"; do
  if [[ $flag == --release ]]; then profile=release; else flags+=("$flag"); fi
done

need_rust
[[ -n ${MANSFIELD_DATABASE_URL:-} || $* == *--database-url* ]] || need_postgres
[[ -n ${MANSFIELD_REDIS_URL:-} || $* == *--redis-url* ]] || need_redis
say "building; the first time takes a few minutes"
# Cargo hands its process over to the program, so signals reach it directly.
exec cargo run --locked --profile "$profile" --bin mansfield -- "${flags[@]}"
