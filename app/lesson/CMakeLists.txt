atelier_feature(atelier_lesson
    SOURCES BugHunt.cpp CoachTree.cpp DrawExperiment.cpp Lesson.cpp LessonExamples.cpp LessonScene.cpp
        RotationExperiment.cpp WorksheetForm.cpp
    USES atelier_chapters atelier_coach_text atelier_print atelier_shell atelier_teaching
)
