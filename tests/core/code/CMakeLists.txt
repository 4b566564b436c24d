atelier_test(ListingTest atelier_narration Qt6::Qml)
target_compile_definitions(ListingTest PRIVATE TEST_PYTHON="${TEST_PYTHON}")
