atelier_test(ComponentsTest Qt6::QuickTest atelier_ui atelier_uiplugin)
target_compile_definitions(ComponentsTest PRIVATE QUICK_TEST_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
