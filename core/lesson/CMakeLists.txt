add_library(atelier_lesson STATIC
    Chapters.cpp
    Exercise.cpp
    Experiments.cpp
    LineNarration.cpp
    Misconception.cpp
    Narration.cpp
    Paper.cpp
    StepPicture.cpp
    Worksheet.cpp
)
target_link_libraries(atelier_lesson PUBLIC atelier_code atelier_drawing atelier_mistakes)
