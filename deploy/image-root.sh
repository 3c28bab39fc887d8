#!/usr/bin/env bash
# image-root.sh FOLDER PROGRAM...: lays out an image's files: the programs, the libraries that they
# load, the authorities that this machine trusts, and one user who is not root.
set -euo pipefail

root=$1
shift
mkdir -p "$root"/{bin,etc/ssl/certs,tmp}
cp "$@" "$root/bin/"
ldd "$@" | awk '/\(0x/ && $(NF - 1) ~ /^\// { print $(NF - 1) }' | sort -u | xargs cp --parents -t "$root"
cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs/"
echo 'mansfield:x:65532:65532::/:' >"$root/etc/passwd"
echo 'mansfield:x:65532:' >"$root/etc/group"
echo 'hosts: files dns' >"$root/etc/nsswitch.conf"
chmod -R a+rX "$root"
