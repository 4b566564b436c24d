# atelier_feature(NAME SOURCES file... USES target...): one feature's types for QML. Qt registers only the types that
# a module's own target compiles, so these sources are compiled there, by qml/CMakeLists.txt.
function(atelier_feature name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(${name} INTERFACE)
    target_sources(${name} INTERFACE ${arg_SOURCES})
    get_target_property(paths ${name} INTERFACE_SOURCES)
    set_property(GLOBAL APPEND PROPERTY atelier_feature_sources ${paths})
    target_include_directories(${name} INTERFACE .)
    target_link_libraries(${name} INTERFACE ${arg_USES})
endfunction()

foreach(folder coach cli runner shell models items teaching play lesson workshop classroom assignment)
    add_subdirectory(${folder})
endforeach()
atelier_feature(atelier_app SOURCES App.cpp USES atelier_assignments atelier_classroom atelier_items atelier_lesson atelier_play)

qt_add_executable(atelier2048 main.cpp StartupSettings.cpp Window.cpp)
target_link_libraries(atelier2048 PRIVATE atelier_cli atelier_runner atelier_ui atelier_uiplugin)
set_target_properties(atelier2048 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
