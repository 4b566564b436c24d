add_library(atelier_cli STATIC
    Arguments.cpp
    AutoplayCommand.cpp
    CheckCommand.cpp
    CoachCommands.cpp
    Command.cpp
    Commands.cpp
    ExportCommand.cpp
    HintCommand.cpp
    MarkCommand.cpp
    Output.cpp
    ReplayCommand.cpp
    ReviewCommand.cpp
    TraceCommand.cpp
    WorksheetCommand.cpp
)
target_compile_definitions(atelier_cli PRIVATE ATELIER_VERSION="${PROJECT_VERSION}")
target_link_libraries(atelier_cli PUBLIC atelier_coach_text atelier_export atelier_feedback atelier_language
    atelier_marking atelier_print)
