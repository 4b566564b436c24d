add_library(atelier_lesson STATIC
    Exercise.cpp
    LineNarration.cpp
    Listing.cpp
    Misconception.cpp
    Narration.cpp
    Syntax.cpp
)
target_link_libraries(atelier_lesson PUBLIC atelier_drawing atelier_storage atelier_content)
