# shellcheck shell=bash
# What the proofs share: a folder to work in, and minimal Debian roots.

# shellcheck source=resources/packaging/prepare.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../resources/packaging/prepare.sh"

proofs=$root/tests/proofs
work=${ATELIER_PROOF_DIR:-$root/.build-proofs}
mkdir -p "$work"
export PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$root/tests/window:$proofs

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

need_root() {
    ((EUID == 0)) || fail "this proof makes mounts, in a namespace of its own, and must run as root."
}

debian_mirror() {
    # shellcheck disable=SC2016 # The field is apt's, not the shell's.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p
}

# new_root FOLDER [CODENAME]: Debian's essential packages and apt, nothing else. Recommended packages are never installed.
new_root() {
    local release=${2:-bookworm}
    local base=$work/$release mirror=${ATELIER_MIRROR:-$(debian_mirror)}
    need_root
    if [[ ! -d $base ]]; then
        [[ $mirror ]] || fail "apt knows no Debian 12 mirror. Name one in ATELIER_MIRROR."
        rm -rf --one-file-system "$base.partial"
        debootstrap --variant=minbase "$release" "$base.partial" "$mirror" >"$base.log" || fail "see $base.log"
        echo 'APT::Install-Recommends "false";' >"$base.partial/etc/apt/apt.conf.d/minimal"
        apt-config dump | grep -i '^Acquire::https\?::Proxy' >>"$base.partial/etc/apt/apt.conf.d/minimal" || true
        echo force-unsafe-io >"$base.partial/etc/dpkg/dpkg.cfg.d/quick"
        printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$base.partial/usr/sbin/policy-rc.d"
        mv "$base.partial" "$base"
    fi
    rm -rf --one-file-system "$1"
    cp -a "$base" "$1"
    cp /etc/hosts /etc/resolv.conf "$1/etc"
}

# install_in FOLDER PACKAGE...
install_in() {
    "$proofs/enter" "$1" apt-get update -qq
    DEBIAN_FRONTEND=noninteractive "$proofs/enter" "$1" apt-get install -y -qq "${@:2}" >"$1.log" 2>&1 || fail "see $1.log"
}

# tour FOLDER COMMAND...: uses the program that COMMAND starts in that root. The desktop stays outside, so that its
# libraries cannot stand in for missing ones.
tour() {
    local program=$work/program
    printf '#!/bin/bash\nexec %s "$@"\n' "$(printf '%q ' "$proofs/enter" --share-tmp "$@")" | install /dev/stdin "$program"
    ATELIER_PROGRAM=$program /usr/bin/python3 -W ignore -m unittest -v tour
}
