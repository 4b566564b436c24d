add_library(atelier_storage STATIC BoardJson.cpp BoardText.cpp CellSplitter.cpp TextDecoding.cpp)
target_link_libraries(atelier_storage PUBLIC atelier_rules Qt6::Core)
