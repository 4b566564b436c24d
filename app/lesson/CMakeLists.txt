atelier_feature(atelier_lesson
    SOURCES Laboratory.cpp Lesson.cpp
    USES atelier_chapters atelier_coach_text atelier_shell atelier_teaching
)
