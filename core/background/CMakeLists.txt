add_library(atelier_background INTERFACE DelayedWriter.h Job.h)
target_link_libraries(atelier_background INTERFACE Qt6::Core)
