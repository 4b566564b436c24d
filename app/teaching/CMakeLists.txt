atelier_feature(atelier_teaching
    SOURCES CodeFollower.cpp MoveStepper.cpp Overlay.cpp Quiz.cpp
    USES atelier_exercises atelier_models atelier_narration
)
