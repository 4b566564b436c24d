# shellcheck shell=bash
# What app/run, tests/run and the other scripts share: installing missing packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${ATELIER_BUILD_DIR:-$root/.build}

# Prints the packages of the given groups, one a line.
packages_of() {
    local group
    for group in "$@"; do
        sed -n "s/^$group: *//p" "$root/resources/packaging/packages.txt"
    done | tr ' ' '\n'
}

is_debian_12() {
    grep -qs '^VERSION_CODENAME=bookworm\|^DEBIAN_CODENAME=bookworm' /etc/os-release
}

# Installs what is missing from the given groups. Elsewhere than on Debian 12 it only names it.
need_packages() {
    local package missing=() as_root=()
    for package in $(packages_of "$@"); do
        grep -qx installed <(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ! is_debian_12; then
        echo "This is not Debian 12, so nothing is installed. If the build or the start fails, install your" \
            "system's equivalents of: ${missing[*]}" >&2
        return 0
    fi
    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "sudo is not available. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # Standard input and output are left for the program, which may be given a board or asked for JSON.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || echo "The package lists could not all be refreshed." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# configure [CMAKE_OPTION...]
configure() {
    local generator=()
    if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$build" "${generator[@]}" --log-level=WARNING "$@" </dev/null >&2
}

# compile TARGET
compile() {
    [[ -f $build/build.ninja || -f $build/Makefile ]] || configure -DBUILD_TESTING=OFF
    cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$1" </dev/null >&2
}
