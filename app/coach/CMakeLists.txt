add_library(atelier_coach_text STATIC CoachText.cpp ReasonText.cpp)
target_link_libraries(atelier_coach_text PUBLIC atelier_coach Qt6::Core)
