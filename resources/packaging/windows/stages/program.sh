# shellcheck shell=bash disable=SC2154 # common.sh sets the folders
# Atelier 2048 itself. Its tests are configured too, for the proof to build.

need_stages qtdeclarative libraries
[[ -f $program/build.ninja ]] || cmake -S "$root" -B "$program" -G Ninja --log-level=WARNING \
    -DCMAKE_TOOLCHAIN_FILE="$prefix/lib/cmake/Qt6/qt.toolchain.cmake" -DQT_HOST_PATH="$work/host-qt" \
    -DCMAKE_CXX_STANDARD_LIBRARIES="$prefix/lib/libz.a" \
    -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DTEST_PYTHON="$work/trimmed-python/python.exe"
cmake --build "$program" --parallel "$(getconf _NPROCESSORS_ONLN)" --target atelier2048 -- -k 0
