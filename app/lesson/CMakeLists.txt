atelier_feature(atelier_lesson
    SOURCES CoachTree.cpp DrawExperiment.cpp Lesson.cpp LessonExamples.cpp LessonScene.cpp RotationExperiment.cpp
    USES atelier_chapters atelier_coach_text atelier_shell atelier_teaching
)
