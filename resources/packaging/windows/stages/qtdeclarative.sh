# shellcheck shell=bash disable=SC2154 # common.sh sets the folders
# Qt Qml and Quick, with Layouts, Shapes, Templates and QuickTest.

# Qt has no switch for these modules and programs.
trim() {
    leave_out src/CMakeLists.txt assets core effects labs plugins qmlcompiler qmldom qmltoolingsettings qmltyperegistrar \
        quickcontrols quickcontrolsimpl quickdialogs quicknativestyle
    leave_out tools/CMakeLists.txt qml qmlpreview qmlscene
}

qml="qml_debug qml_table_model qml_xmllistmodel"
quick="quick_animatedimage quick_canvas quick_designer quick_flipable quick_particles quick_pathview quick_sprite
    quick_tableview quick_treeview quicktemplates2_calendar"

need_stages qtbase
unpack_source qtdeclarative qt6-declarative_6.8.2+dfsg.orig.tar.xz trim
build_qt_module qtdeclarative "$qml $quick" -DCMAKE_TOOLCHAIN_FILE="$prefix/lib/cmake/Qt6/qt.toolchain.cmake"
