add_library(atelier_cli STATIC
    Arguments.cpp
    AutoplayCommand.cpp
    CoachCommands.cpp
    Command.cpp
    CommandLine.cpp
    GameCommands.cpp
    HintCommand.cpp
    Output.cpp
    ReplayCommand.cpp
    ReviewCommand.cpp
    TraceCommand.cpp
)
target_compile_definitions(atelier_cli PRIVATE ATELIER_VERSION="${PROJECT_VERSION}")
target_link_libraries(atelier_cli PUBLIC atelier_coach_text atelier_language atelier_narration atelier_storage)
add_subdirectory(classwork)
