add_library(atelier_handins STATIC HandIn.cpp HandInSearch.cpp WorkPlace.cpp WorkStore.cpp)
target_link_libraries(atelier_handins PUBLIC atelier_code atelier_storage)
