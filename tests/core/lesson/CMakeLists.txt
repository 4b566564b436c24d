atelier_test(LessonTest atelier_lesson)
atelier_test(ListingTest atelier_lesson Qt6::Qml)
target_compile_definitions(ListingTest PRIVATE TEST_PYTHON="${TEST_PYTHON}")
