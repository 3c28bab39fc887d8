#!/usr/bin/env bash
# TLS on every link, the service secret, gRPC health and reflection, and backup and restore.
set -euo pipefail
source scripts/tools.sh

need_mansfield
need python3 python3 python python
need openssl openssl openssl openssl
need grpcurl "" grpcurl grpcurl
python3 tests/deploy/operations.py
