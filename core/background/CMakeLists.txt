add_library(atelier_background INTERFACE Job.h)
target_link_libraries(atelier_background INTERFACE Qt6::Core)
