# shellcheck shell=bash disable=SC2154 # common.sh sets the folders
# The static libraries that read zips and HTML: zlib, libzip and gumbo.

# build_archive NAME FOLDER HEADER...
# Compiles every C file of the folder. gumbo has no CMake project, and Debian's zlib lacks the files for Windows.
build_archive() (
    tools=$work/compiler/bin/x86_64-w64-mingw32
    mkdir -p "$work/objects/$1" "$prefix"/{lib,include}
    cd "$work/objects/$1" || exit
    "$tools-gcc" -O2 -DNDEBUG -c "$2"/*.c
    "$tools-ar" rcs "$prefix/lib/lib$1.a" ./*.o
    cd "$2" && cp "${@:3}" "$prefix/include"
)

need_stages tools
unpack_source zlib zlib_1.3.dfsg+really1.3.1.orig.tar.gz
build_archive z "$work/sources/zlib" zlib.h zconf.h

unpack_source gumbo gumbo-parser_0.13.0+dfsg.orig.tar.xz
build_archive gumbo "$work/sources/gumbo/src" gumbo.h tag_enum.h

unpack_source libzip libzip_1.11.3.orig.tar.xz
build_with_cmake libzip -DCMAKE_TOOLCHAIN_FILE="$recipes/toolchain.cmake" -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" \
    -DBUILD_{SHARED_LIBS,TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF \
    -DENABLE_{BZIP2,LZMA,ZSTD,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
