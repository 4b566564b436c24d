atelier_feature(atelier_workshop
    SOURCES CodeEditing.cpp CodeStepper.cpp PupilGameController.cpp Shown.cpp WorkFile.cpp Workbench.cpp Worker.h
    USES atelier_handins atelier_judge atelier_models atelier_shell
)
