add_library(atelier_language STATIC Language.cpp)
target_include_directories(atelier_language PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(atelier_language PUBLIC atelier_translations)

add_subdirectory(coach)
add_subdirectory(cli)
add_subdirectory(workshop)

qt_add_executable(atelier2048 main.cpp Tuning.cpp Window.cpp)
target_link_libraries(atelier2048 PRIVATE atelier_cli atelier_javascript_child atelier_ui atelier_uiplugin)
set_target_properties(atelier2048 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
