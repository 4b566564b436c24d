add_library(atelier_rules STATIC Board.cpp Game.cpp History.cpp Trace.cpp)
target_include_directories(atelier_rules PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(atelier_rules PROPERTIES AUTOMOC OFF)
