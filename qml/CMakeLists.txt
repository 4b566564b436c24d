# The QML module "Atelier": the files of this folder, and the C++ types that they use.
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set(type_folders ${PROJECT_SOURCE_DIR}/app/items ${PROJECT_SOURCE_DIR}/app/models ${PROJECT_SOURCE_DIR}/app/workshop/models)
list(TRANSFORM type_folders APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
list(TRANSFORM type_folders APPEND /*.h OUTPUT_VARIABLE header_patterns)
file(GLOB type_sources CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
set_source_files_properties(NoticeRoom.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

qt_add_library(atelier_ui STATIC)
# Compiling bindings to C++ would triple the build time.
set_target_properties(atelier_ui PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
# AUTOMOC looks for new headers only when a CMake file has changed, so one is kept that changes with their list.
file(CONFIGURE OUTPUT type_sources.cmake CONTENT "# @type_sources@\n" @ONLY)
include(${CMAKE_CURRENT_BINARY_DIR}/type_sources.cmake)
qt_add_qml_module(atelier_ui
    URI Atelier
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Atelier
    DEPENDENCIES QtQuick QtQml.Models
    QML_FILES ${qml_files}
    SOURCES ${type_sources}
)
target_include_directories(atelier_ui PUBLIC ${type_folders})
target_link_libraries(atelier_ui PUBLIC atelier_coach_text atelier_language atelier_lesson atelier_system atelier_marking
    Qt6::Quick)
