add_library(atelier_print STATIC CodeOnPaper.cpp Paper.cpp StepPicture.cpp Worksheet.cpp)
target_link_libraries(atelier_print PUBLIC atelier_drawing atelier_exercises atelier_narration)
