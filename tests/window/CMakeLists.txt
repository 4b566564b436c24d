atelier_python_test(test_play)
atelier_python_test(test_teaching)
atelier_python_test(test_work_file)
atelier_python_test(test_workshop)
atelier_python_test(test_own_game)

add_library(TreePlugin MODULE TreePlugin.cpp)
target_link_libraries(TreePlugin PRIVATE Qt6::Gui)
set_target_properties(TreePlugin PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/plugins/generic)
