add_library(atelier_lesson STATIC
    Chapters.cpp
    Exercise.cpp
    Experiments.cpp
    LineNarration.cpp
    Listing.cpp
    Misconception.cpp
    Narration.cpp
    Paper.cpp
    StepPicture.cpp
    Syntax.cpp
    Worksheet.cpp
)
target_link_libraries(atelier_lesson PUBLIC atelier_drawing atelier_storage atelier_content)
