atelier_feature(atelier_play
    SOURCES CoachController.cpp Exporter.cpp GameKeeper.cpp Play.cpp
    USES atelier_background atelier_coach_text atelier_print atelier_shell atelier_teaching
)
