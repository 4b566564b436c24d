atelier_feature(atelier_workshop
    SOURCES Brackets.cpp Clues.cpp CodeEditing.cpp CodeJob.h CodeSearch.cpp CodeStepper.cpp ExpressionConsole.cpp
        GameExporter.cpp LineClue.cpp LinePuzzle.cpp PupilGameController.cpp PupilPage.cpp SyntaxWatch.cpp
        VerdictView.cpp WorkFile.cpp Workbench.cpp
    USES atelier_assignment atelier_export atelier_handins atelier_judge atelier_models atelier_shell
)
