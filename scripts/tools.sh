# shellcheck shell=bash
# Installs what a script needs, and says so. Source it from the root of the checkout.

TOOLS=$PWD/.tools
# As root, Postgres runs as another user, who may not be able to reach the checkout.
if ((EUID == 0)); then CONDA_HOME=/opt/mansfield; else CONDA_HOME=$TOOLS; fi
export PATH=$TOOLS/python/bin:$PATH:$HOME/.cargo/bin:$CONDA_HOME/stores/bin:$CONDA_HOME/programs/bin:/usr/sbin
MANSFIELD=${CARGO_TARGET_DIR:-$PWD/target}/debug/mansfield
export MANSFIELD

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'dev: %s\n' "$*" >&2 && exit 1; }
has() { command -v "$1" >/dev/null; }

# Installs Debian packages without starting the servers in them, which would take their usual ports.
from_apt() {
  local as_root=(env)
  ((EUID == 0)) || as_root=(sudo env)
  say "installing with apt: $*"
  # shellcheck disable=SC2016 # The inner shell expands these.
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive sh -ec '
    policy=/usr/sbin/policy-rc.d
    if [ ! -e $policy ]; then
      trap "rm -f $policy" EXIT
      trap "exit 130" INT TERM HUP
      printf "#!/bin/sh\nexit 101\n" >$policy && chmod +x $policy
    fi
    apt-get update -qq || true
    apt-get install -qq -y --no-install-recommends "$@"' sh "$@" >&2
}

from_conda() {
  local conda=$1 prefix=$CONDA_HOME/$2 verb=create
  shift 2
  [[ -d $prefix/conda-meta ]] && verb=install
  say "installing from conda-forge into $prefix: $*"
  # Copies, since links would lead back into a cache in a private home.
  MAMBA_ALWAYS_COPY=true CONDA_ALWAYS_COPY=true \
    "$conda" "$verb" --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}

# install_packages WHAT APT BREW CONDA [FOLDER]: each is a list of packages, or empty where there is none.
# Whatever needs no password is tried first.
install_packages() {
  local what=$1 apt brew conda manager
  read -ra apt <<<"$2"
  read -ra brew <<<"$3"
  read -ra conda <<<"$4"
  say "$what is missing"
  manager=$(command -v micromamba || command -v mamba || command -v conda || true)
  if [[ -n $2 ]] && has apt-get && { ((EUID == 0)) || sudo -n true 2>/dev/null; }; then
    from_apt "${apt[@]}"
  elif [[ -n $3 ]] && has brew && ((EUID != 0)); then
    say "installing with Homebrew: $3"
    brew install "${brew[@]}" >&2
  elif [[ -n $4 && -n $manager ]]; then
    from_conda "$manager" "${5:-programs}" "${conda[@]}"
  elif [[ -n $2 && -t 0 ]] && has apt-get && has sudo; then
    from_apt "${apt[@]}"
  else
    fail "install $what and try again. I can do that with apt (as root or by sudo), Homebrew, micromamba or conda"
  fi
}

# need PROGRAM APT BREW CONDA
need() {
  has "$1" || install_packages "$@"
  has "$1" || fail "$1 was installed, but is not on the PATH"
}

need_rust() {
  has cargo || fail "Rust is missing: install it with rustup, and try again"
  need cc "gcc libc6-dev" "" c-compiler
}

# Looks where crates/local does.
has_postgres() {
  local program
  for program in "$(command -v initdb)" /usr/lib/postgresql/*/bin/initdb /usr/pgsql-*/bin/initdb \
    {/opt/homebrew,/usr/local,/home/linuxbrew/.linuxbrew}/opt/postgresql*/bin/initdb; do
    # Homebrew's libpq has an initdb, but no server.
    [[ -x $program && -x ${program%/*}/postgres && $("$program" --version) =~ \ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 14)) && return
  done
  return 1
}

need_postgres() {
  has_postgres || install_packages Postgres postgresql postgresql@17 postgresql stores
}

need_redis() {
  has redis-server || has valkey-server || install_packages Redis redis-server redis redis-server stores
}

# Python, with the packages of scripts/requirements.txt, in .tools/python.
need_python() {
  local wanted=scripts/requirements.txt home=$TOOLS/python
  cmp -s "$wanted" "$home/requirements.txt" && return
  need python3 "python3 python3-venv" python python
  python3 -c 'import ensurepip' 2>/dev/null || install_packages "Python's venv" python3-venv "" ""
  say "installing $wanted into $home"
  [[ -x $home/bin/pip ]] || python3 -m venv "$home"
  "$home/bin/pip" install --quiet --disable-pip-version-check --requirement "$wanted"
  cp "$wanted" "$home/requirements.txt"
  hash -r
}

# Node, with the packages of package-lock.json.
need_node() {
  need npm "nodejs npm" node nodejs
  cmp -s package-lock.json node_modules/.installed && return
  say "installing package-lock.json into node_modules"
  npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
  cp package-lock.json node_modules/.installed
}

need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || has chromium || has chromium-browser || has google-chrome ||
    need chromium-headless-shell chromium-headless-shell "" ""
}

# The debug build, at $MANSFIELD, and the stores that it starts.
need_mansfield() {
  need_rust
  need_postgres
  need_redis
  cargo build --locked --quiet
}

# The same, built for speed. Its arguments go to cargo.
need_release() {
  need_rust
  need_postgres
  need_redis
  cargo build --locked --release --bin mansfield "$@" >&2
  MANSFIELD=${MANSFIELD%/debug/*}/release/mansfield
}

# need_binary [--binary FILE]: points $MANSFIELD at that file, or else at a release build.
need_binary() {
  if [[ $# == 2 && $1 == --binary && -x $2 ]]; then
    MANSFIELD=$(realpath "$2")
  else
    (($# == 0)) || fail "the only flag is --binary FILE, which takes a program that is already built"
    need_release --quiet
  fi
}

# The checkout's files that match the patterns given, with a NUL after each.
files() {
  git ls-files -z --cached --others --exclude-standard -- "$@"
}
