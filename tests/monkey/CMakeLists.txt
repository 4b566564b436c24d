add_executable(Monkey main.cpp Inspector.cpp Monkey.cpp Scene.cpp)
target_link_libraries(Monkey PRIVATE Qt6::Test atelier_ui atelier_uiplugin)
add_test(NAME Monkey COMMAND Monkey --seed 1 --actions 1000)
set_tests_properties(Monkey PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 600)
