#!/usr/bin/env bash
# Checks traces, metrics, logs, the dashboard and the alerts against a real Jaeger and Prometheus.
set -euo pipefail
source scripts/tools.sh

need_binary "$@"
need_postgres
need_redis
need_python
pip install --quiet --disable-pip-version-check --requirement tests/deploy/requirements.txt
need openssl openssl openssl openssl
need prometheus prometheus prometheus prometheus
need jaeger-all-in-one "" "" jaeger-all-in-one
exec python3 tests/deploy/telemetry.py
