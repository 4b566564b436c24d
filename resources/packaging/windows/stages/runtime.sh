# shellcheck shell=bash disable=SC2154 # common.sh sets the folders
# What is shipped as its makers built it: the compiler's DLLs, Python with Tkinter, and esbuild.

need_stages tools
conda_folder winpthread --platform win-64 --no-deps libwinpthread=12.0.0.r4.gg4f2fc60ca
mkdir -p "$prefix/bin"
cp "$work"/compiler/x86_64-w64-mingw32/lib/{libstdc++-6,libgcc_s_seh-1}.dll "$prefix/bin"
cp "$work/winpthread/Library/bin/libwinpthread-1.dll" "$prefix/bin"

# Each package is named, so that each is pinned. Windows 10 has its own C library (ucrt).
conda_folder python --platform win-64 --no-deps python=3.12.14 tk=8.6.13 bzip2=1.0.8 libexpat=2.8.1 libffi=3.7.0 \
    liblzma=5.8.3 libsqlite=3.53.4 libzlib=1.3.2 openssl=3.6.4 vc14_runtime=14.51.36247

# The version of Debian 12, so that both systems give the same verdicts.
esbuild=0.17.0
archive=esbuild-win32-x64-$esbuild.tgz
if ! is_downloaded "$archive"; then
    command -v npm >/dev/null || fail "npm is missing. It fetches esbuild: as root, run: apt-get install npm"
    npm pack --loglevel=error --pack-destination "$work/downloads" "@esbuild/win32-x64@$esbuild"
    check_download "$archive"
fi
mkdir -p "$work/esbuild"
tar --extract --no-same-owner --strip-components=1 --file "$work/downloads/$archive" --directory "$work/esbuild"
