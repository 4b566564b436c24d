add_library(atelier_mistakes STATIC WrongAdditions.cpp WrongMoves.cpp WrongShifts.cpp)
target_link_libraries(atelier_mistakes PUBLIC atelier_rules Qt6::Core)
