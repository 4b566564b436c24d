atelier_feature(atelier_models
    SOURCES BoardModel.cpp CountModel.cpp EditableGrid.cpp GameModel.cpp Rows.h
    USES atelier_narration atelier_shell
)
