atelier_test(ExercisesTest atelier_print)
atelier_test(CodeExercisesTest atelier_print Qt6::Qml)
target_compile_definitions(CodeExercisesTest PRIVATE TEST_PYTHON="${TEST_PYTHON}")
