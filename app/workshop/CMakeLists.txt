atelier_feature(atelier_workshop
    SOURCES Clues.cpp LinePuzzle.cpp
        CodeEditing.cpp CodeJob.h CodeStepper.cpp PupilGameController.cpp VerdictView.cpp WorkFile.cpp Workbench.cpp
    USES atelier_handins atelier_judge atelier_models atelier_shell
)
