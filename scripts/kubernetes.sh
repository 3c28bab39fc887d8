#!/usr/bin/env bash
# Runs the chart on a Kubernetes node that has no way out of this machine, and does not outlive the run.
set -euo pipefail
source scripts/tools.sh

{ ((EUID == 0)) && has apt-get; } || fail "the node needs root, on Debian or a system like it"
need_binary "$@"
need_postgres
need_redis
for program in containerd runc buildah iptables openssl python3; do need $program $program "" ""; done
need ip iproute2 "" ""
need strip binutils "" ""
[[ -x /usr/lib/cni/bridge ]] || from_apt containernetworking-plugins
{ has busybox && ! ldd "$(command -v busybox)" &>/dev/null; } || from_apt busybox-static
need kubelet "" "" "kubernetes-server=1.34"
need kubectl "" "" "kubernetes-client=1.34"
need helm "" "" kubernetes-helm
for program in etcd coredns traefik; do need $program "" "" $program; done

# The pods' control groups, and the folder of a run that is killed, outlast the namespaces.
pod_groups() { find /sys/fs/cgroup -maxdepth 2 -type d -name k8s.io; }
[[ -z $(pod_groups) ]] || fail "this machine already has a node's control groups: $(pod_groups | xargs)"
TMPDIR=$(mktemp -d)
export TMPDIR
clean_up() {
  rm -rf "$TMPDIR"
  pod_groups | while read -r group; do find "$group" -depth -type d -delete; done
}
trap clean_up EXIT

timeout --foreground --signal KILL 25m unshare --net --mount --pid --fork --kill-child --mount-proc \
  python3 tests/deploy/kubernetes.py
