add_subdirectory(narration)
add_subdirectory(chapters)
add_subdirectory(exercises)
add_subdirectory(print)
