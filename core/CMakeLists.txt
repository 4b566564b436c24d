add_subdirectory(rules)
add_subdirectory(system)
add_subdirectory(storage)
