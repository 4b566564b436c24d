add_library(atelier_storage STATIC
    AtomicFile.cpp
    BoardJson.cpp
    BoardText.cpp
    CellSplitter.cpp
    DataFolder.cpp
    Files.cpp
    FileLock.cpp
    GameFile.cpp
    GameFolder.cpp
    GameSlots.cpp
    GameSummary.cpp
    Records.cpp
    Resource.cpp
    SavedGame.cpp
    TextDecoding.cpp
)
target_link_libraries(atelier_storage PUBLIC atelier_background atelier_rules atelier_system)
