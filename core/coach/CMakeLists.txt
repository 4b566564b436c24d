add_library(atelier_coach STATIC Autoplay.cpp Coach.cpp Evaluation.cpp Packed.cpp Risk.cpp Search.cpp Tree.cpp)
target_link_libraries(atelier_coach PUBLIC atelier_rules Threads::Threads)
set_target_properties(atelier_coach PROPERTIES AUTOMOC OFF)
