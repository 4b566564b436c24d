add_library(atelier_coach STATIC
    AnySizeRules.cpp
    Autoplay.cpp
    Coach.cpp
    Evaluation.cpp
    Features.cpp
    LineCosts.cpp
    Packed.cpp
    Reasons.cpp
    Review.cpp
    Risk.cpp
    Search.cpp
    Tree.cpp
)
target_link_libraries(atelier_coach PUBLIC atelier_rules Threads::Threads)
set_target_properties(atelier_coach PROPERTIES AUTOMOC OFF)
