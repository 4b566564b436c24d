add_library(atelier_marking STATIC Csv.cpp Marking.cpp ReportFormats.cpp Tally.cpp)
target_sources(atelier_marking PRIVATE FunctionTokens.cpp Similarity.cpp)
target_link_libraries(atelier_marking PUBLIC atelier_assignment atelier_handins atelier_judge)
