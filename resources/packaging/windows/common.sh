# shellcheck shell=bash
# What the stages of the Windows build share: their folders, fetching, and building with CMake.

# shellcheck source=resources/packaging/prepare.sh
source "$(dirname "${BASH_SOURCE[0]}")/../prepare.sh"

recipes=$root/resources/packaging/windows
work=$(realpath -m "${ATELIER_WINDOWS_DIR:-$build/windows}")
# Where Qt and the libraries for Windows are installed.
prefix=$work/prefix
# Where the program is compiled, and where its package is laid out.
program=$build/windows-x64
name=atelier2048-$(sed -n 's/^project(atelier2048 VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")-windows-x64
# shellcheck disable=SC2034 # for the stages and the proof
package=$program/package/$name
# toolchain.cmake reads it.
export ATELIER_WINDOWS_DIR=$work

fail() {
    echo "$1" >&2
    exit 1
}

# need_stages STAGE...
need_stages() {
    local stage
    for stage in "$@"; do
        [[ -f $work/done/$stage ]] || fail "The stage \"$stage\" must be built first."
    done
}

# conda_folder FOLDER [OPTION...] PACKAGE=VERSION...
conda_folder() {
    rm -rf "${work:?}/$1"
    micromamba create --yes --quiet --root-prefix "$work/conda" --prefix "$work/$1" \
        --override-channels --channel conda-forge "${@:2}"
}

# apt-get on Debian 13's sources, from the computer's own mirror. Its lists are private, so the system is unchanged.
debian_13_apt() {
    local mirror
    # shellcheck disable=SC2016 # apt expands the field
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' | sed -n 1p)
    [[ $mirror ]] || fail "apt knows no Debian 12 mirror. As root, run: apt-get update"
    mkdir -p "$work"/apt/{lists/partial,cache,empty}
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$work/apt/sources.list"
    apt-get -qq -o "Dir::Etc::sourcelist=$work/apt/sources.list" -o "Dir::Etc::sourceparts=$work/apt/empty" \
        -o "Dir::State::lists=$work/apt/lists" -o "Dir::Cache=$work/apt/cache" -o "APT::Sandbox::User=$(id -un)" "$@"
}

is_downloaded() {
    [[ -f $work/downloads/$1 ]] && grep -qxF "$(cd "$work/downloads" && sha256sum "$1")" "$recipes/checksums.txt"
}

check_download() {
    is_downloaded "$1" || fail "$1 was not served, or differs from its line in $recipes/checksums.txt."
}

# fetch_source FILE. The file is part of a source package of Debian 13.
fetch_source() {
    local part=--tar-only
    [[ $1 == *.debian.tar.* ]] && part=--diff-only
    is_downloaded "$1" && return
    rm -f "$work/downloads/$1"
    debian_13_apt update
    (cd "$work/downloads" && debian_13_apt source --download-only --only-source "$part" "${1%%_*}")
    check_download "$1"
}

# unpack_source NAME ARCHIVE [COMMAND...]
# Unpacks the archive as sources/NAME and runs the command there, once: new dates would have everything compiled again.
unpack_source() {
    local folder=$work/sources/$1
    [[ -f $folder/.unpacked && $(<"$folder/.unpacked") == "${*:2}" ]] && return
    fetch_source "$2"
    rm -rf "$folder" "$work/objects/$1"
    mkdir "$folder"
    tar --extract --no-same-owner --strip-components=1 --file "$work/downloads/$2" --directory "$folder"
    (cd "$folder" && "${@:3}")
    echo "${*:2}" >"$folder/.unpacked"
}

# leave_out CMAKE_LIST FOLDER... Removes folders from a CMake project.
leave_out() {
    local folder
    for folder in "${@:2}"; do
        sed -i "/add_subdirectory($folder)/d" "$1"
    done
}

# build_with_cmake NAME [CMAKE_OPTION...]
build_with_cmake() {
    local objects=$work/objects/$1
    cmake -S "$work/sources/$1" -B "$objects" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_MESSAGE=NEVER "${@:2}"
    # One file that fails does not hold up the others, so a resumed build has little left to do.
    cmake --build "$objects" --parallel "$(getconf _NPROCESSORS_ONLN)" -- -k 0
    cmake --install "$objects" --strip
}

# build_qt_module NAME "UNUSED_FEATURE..." [CMAKE_OPTION...]
build_qt_module() {
    local feature options=()
    for feature in $2; do
        options+=("-DFEATURE_$feature=OFF")
    done
    build_with_cmake "$1" -DQT_HOST_PATH="$work/host-qt" -DCMAKE_PROJECT_INCLUDE="$recipes/optimisation.cmake" \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_GENERATE_SBOM=OFF \
        -DBUILD_WITH_PCH=ON -DQT_UNITY_BUILD=ON -DQT_UNITY_BUILD_BATCH_SIZE=32 "${options[@]}" "${@:3}"
}
