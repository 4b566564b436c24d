# In the lesson's order. NAME.cpp defines `Task describeNAME()`.
set(tasks
    ShiftTask
    AddTask
    RotateTask
    MoveTask
    MaximumTask
    PlaceTask
    EndTask
    StartTask
)
list(TRANSFORM tasks REPLACE ".+" "describe\\0()" OUTPUT_VARIABLE descriptions)
list(JOIN descriptions ", " descriptions)
set(page_tasks DrawTask KeysTask)
list(TRANSFORM page_tasks REPLACE ".+" "describe\\0()" OUTPUT_VARIABLE page_descriptions)
list(JOIN page_descriptions ", " page_descriptions)
list(APPEND tasks ${page_tasks})
configure_file(TaskList.cpp.in TaskList.cpp @ONLY)
list(TRANSFORM tasks APPEND .cpp)
# They all use the same local names.
set_source_files_properties(${tasks} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(atelier_tasks STATIC ${tasks} CaseMaking.cpp CommonChecks.cpp Evidence.cpp Symptoms.cpp Task.cpp
    PageTrial.cpp TaskList.cpp Verdict.cpp)
target_link_libraries(atelier_tasks PUBLIC atelier_mistakes atelier_run)
