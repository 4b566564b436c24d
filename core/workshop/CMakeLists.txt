add_library(atelier_workshop STATIC
    AddDiagnosis.cpp
    Cases.cpp
    Child.cpp
    Diagnosis.cpp
    DrawDiagnosis.cpp
    Evidence.cpp
    Fault.cpp
    FileForm.cpp
    Judge.cpp
    Marking.cpp
    MoveDiagnosis.cpp
    OwnGame.cpp
    Recording.cpp
    Report.cpp
    Runner.cpp
    ScanDiagnosis.cpp
    ShiftDiagnosis.cpp
    Source.cpp
    Task.cpp
    Verdict.cpp
    WorkPlace.cpp
    WorkStore.cpp
)
target_link_libraries(atelier_workshop PUBLIC atelier_storage atelier_system Threads::Threads)

set(python ${PROJECT_SOURCE_DIR}/resources/workshop/python)
file(GLOB modules CONFIGURE_DEPENDS ${python}/*.py)
qt_add_resources(atelier_workshop python_child PREFIX /workshop/python BASE ${python} FILES ${modules})
