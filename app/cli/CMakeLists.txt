add_library(atelier_cli STATIC
    Arguments.cpp
    AutoplayCommand.cpp
    CoachCommands.cpp
    Command.cpp
    Commands.cpp
    HintCommand.cpp
    Output.cpp
    ReplayCommand.cpp
    TraceCommand.cpp
    WorksheetCommand.cpp
)
target_compile_definitions(atelier_cli PRIVATE ATELIER_VERSION="${PROJECT_VERSION}")
target_link_libraries(atelier_cli PUBLIC
    atelier_coach_text
    atelier_lesson
    atelier_storage
    atelier_system
    atelier_language
)
