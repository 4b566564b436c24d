add_executable(window-bench EXCLUDE_FROM_ALL WindowBench.cpp ${PROJECT_SOURCE_DIR}/app/StartupSettings.cpp)
target_link_libraries(window-bench PRIVATE atelier_ui atelier_uiplugin)
