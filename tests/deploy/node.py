"""One Kubernetes node, with pod networking, DNS and an ingress controller.

It must be the first process of new network, mount and process namespaces, as scripts/kubernetes.sh makes it.
"""

import json
import os
import secrets
from pathlib import Path

from images import build_images
from programs import certify, run, say, wait_for

ADDRESS = "10.200.0.1"
PODS = "10.244.0.0/24"
HOST = "cards.example.com"
# The kubelet would set these for the whole machine. It is shown files that hold them instead.
KERNEL_SETTINGS = {
    "kernel/panic": 10,
    "kernel/panic_on_oops": 1,
    "kernel/keys/root_maxkeys": 1_000_000,
    "kernel/keys/root_maxbytes": 25_000_000,
    "vm/overcommit_memory": 1,
    "vm/panic_on_oom": 0,
}
CONTAINERD = """
version = 2
[plugins."io.containerd.internal.v1.opt"]
path = "/run/containerd/opt"
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/pause:local"
restrict_oom_score_adj = true
disable_apparmor = true
cni = { bin_dir = "/usr/lib/cni", conf_dir = "/run/cni-networks" }
"""
BRIDGE = {
    "type": "bridge",
    "bridge": "pods",
    "isDefaultGateway": True,
    "ipam": {"type": "host-local", "subnet": PODS},
}


def kubectl(*arguments, **options):
    return run("kubectl", *arguments, **options)


def start_node(programs):
    assert os.getpid() == 1, "run this through ./dev kubernetes"
    folder = programs.folder

    def write(name, content):
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    for place in ["/run", "/var/lib", "/var/log"]:
        run("mount", "-t", "tmpfs", "-o", "mode=755", "tmpfs", place)
    covered = {f"/proc/sys/{name}": value for name, value in KERNEL_SETTINGS.items()}
    covered["/etc/hosts"] = f"127.0.0.1 localhost\n{ADDRESS} node {HOST}"
    covered["/etc/resolv.conf"] = f"nameserver {ADDRESS}"
    for place, value in covered.items():
        if Path(place).exists():
            run("mount", "--bind", write(place.replace("/", "-"), f"{value}\n"), place)
    run("mount", "--make-rshared", "/")
    network = [
        "link set lo up",
        "link add node type veth peer name nowhere",
        f"address add {ADDRESS}/24 dev node",
    ]
    network += ["link set node up", "link set nowhere up", "route add default dev node"]
    run("ip", "-batch", "-", input="\n".join(network))

    # All the pods together would otherwise weigh no more than one of the machine's other processes.
    if Path("/sys/fs/cgroup/cpu/cpu.shares").exists():
        group = Path("/sys/fs/cgroup/cpu/k8s.io")
        group.mkdir()
        (group / "cpu.shares").write_text("4096")

    archives = build_images(Path("/var/lib/images"))
    say(f"built the images; Mansfield's is {archives[0].stat().st_size / 1e6:.0f} MB")
    write("/run/cni-networks/pods.conflist", {"cniVersion": "0.4.0", "name": "pods", "plugins": [BRIDGE]})
    programs.start("containerd", "containerd", "--config", write("containerd.toml", CONTAINERD))
    programs.start("etcd", "etcd", "--data-dir", "/var/lib/etcd")

    tls, token = certify(folder / "node-tls", f"IP:{ADDRESS}"), secrets.token_hex(16)
    certificate, key, server = (tls / "tls.crt", tls / "tls.key", f"https://{ADDRESS}:6443")
    programs.start(
        "kube-apiserver",
        *["kube-apiserver", "--etcd-servers=http://127.0.0.1:2379", f"--advertise-address={ADDRESS}"],
        *[
            f"--tls-cert-file={certificate}",
            f"--tls-private-key-file={key}",
            "--service-cluster-ip-range=10.96.0.0/24",
        ],
        *[f"--service-account-key-file={certificate}", f"--service-account-signing-key-file={key}"],
        *[
            f"--service-account-issuer={server}",
            "--token-auth-file",
            write("tokens", f"{token},admin,1,system:masters"),
        ],
    )
    config = folder / "kubeconfig"
    os.environ.update(KUBECONFIG=str(config), HOME=str(folder))
    kubectl("config", "set-cluster", "node", "--server", server, "--certificate-authority", tls / "ca.crt")
    kubectl("config", "set-credentials", "admin", "--token", token)
    kubectl("config", "set-context", "node", "--cluster=node", "--user=admin", "--namespace=cards")
    kubectl("config", "use-context", "node")
    wait_for("the API server", lambda: kubectl("get", "--raw", "/readyz"))
    for archive in archives:
        run("ctr", "--namespace", "k8s.io", "images", "import", archive)

    kubelet = {
        "apiVersion": "kubelet.config.k8s.io/v1beta1",
        "kind": "KubeletConfiguration",
        "authentication": {"anonymous": {"enabled": True}, "webhook": {"enabled": False}},
        "authorization": {"mode": "AlwaysAllow"},
        "cgroupDriver": "cgroupfs",
        "cgroupsPerQOS": False,
        "enforceNodeAllocatable": [],
        "failCgroupV1": False,
        "failSwapOn": False,
        "evictionHard": {"memory.available": "100Mi"},
        "imageGCHighThresholdPercent": 100,
        "clusterDNS": [ADDRESS],
        "clusterDomain": "cluster.local",
        "resolvConf": "",
        "volumePluginDir": "/var/lib/kubelet/volume-plugins",
    }
    access = f"--kubeconfig={config}"
    identity = ["--hostname-override=node", f"--node-ip={ADDRESS}"]
    programs.start("kubelet", "kubelet", access, "--config", write("kubelet.json", kubelet), *identity)
    for name in ["kube-controller-manager", "kube-scheduler"]:
        programs.start(
            name,
            name,
            access,
            "--leader-elect=false",
            "--secure-port=0",
            *(["--flex-volume-plugin-dir=/var/lib/kubelet/volume-plugins"] if "manager" in name else []),
        )
    # Zeros leave the machine's connection tracking as it is.
    tracking = [
        f"--conntrack-{it}=0" for it in ["max-per-core", "tcp-timeout-established", "tcp-timeout-close-wait"]
    ]
    programs.start(
        "kube-proxy",
        "kube-proxy",
        access,
        identity[0],
        f"--cluster-cidr={PODS}",
        "--oom-score-adj=0",
        *tracking,
    )
    # Answers are cached for as long as kubeadm has them.
    corefile = f".:53 {{\nkubernetes cluster.local {{\nkubeconfig {config} node\nttl 30\n}}\ncache 30\n}}\n"
    programs.start("coredns", "coredns", "-conf", write("Corefile", corefile))
    programs.start(
        "traefik",
        *[
            "traefik",
            "--entrypoints.https.address=:443",
            "--entrypoints.https.http.tls",
            "--global.checknewversion=false",
        ],
        "--providers.kubernetesingress",
    )
    wait_for("the node", lambda: kubectl("wait", "--for=condition=Ready", "node/node", "--timeout=5s"))
    say(f"the node is ready: {run('kubelet', '--version').strip()}")
