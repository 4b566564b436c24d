# shellcheck shell=bash disable=SC2154 # common.sh sets the folders
# Qt Core, Gui and Test, with the Windows and offscreen platforms.

# Debian's upstream_ patches are Qt's own later fixes, the security ones among them.
apply_fixes() {
    local name
    fetch_source "$1"
    tar --extract --no-same-owner --file "$work/downloads/$1" debian/patches
    while read -r name; do
        patch --quiet --strip=1 --input "debian/patches/$name"
    done < <(grep ^upstream_ debian/patches/series)
}

modules="concurrent dbus network printsupport sql widgets xml"
libraries="icu pkg_config zstd"
core="androiddeployqt concatenatetablesproxymodel hijricalendar identityproxymodel islamiccivilcalendar jalalicalendar
    mimetype_database sharedmemory systemsemaphore transposeproxymodel"
# Direct3D stays. So does direct2d, without which Gui does not compile.
graphics="direct2d1_1 dynamicgl opengl opengl_desktop opengl_dynamic vulkan"
# Tablets need wintab, which Debian's archive leaves out.
gui="filesystemmodel gif ico jpeg movie standarditemmodel systemtrayicon tabletevent textodfwriter
    undocommand undogroup undostack"

need_stages tools
unpack_source qtbase qt6-base_6.8.2+dfsg.orig.tar.xz apply_fixes qt6-base_6.8.2+dfsg-9+deb13u2.debian.tar.xz
leave_out "$work/sources/qtbase/src/CMakeLists.txt" assets platformsupport
leave_out "$work/sources/qtbase/src/plugins/platforms/CMakeLists.txt" minimal
build_qt_module qtbase "$modules $libraries $core $graphics $gui" -DCMAKE_TOOLCHAIN_FILE="$recipes/toolchain.cmake" \
    -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DFEATURE_system_zlib=OFF
