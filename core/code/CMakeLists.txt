add_library(atelier_code STATIC FileForm.cpp Languages.cpp Listing.cpp Program.cpp Source.cpp Syntax.cpp)
target_link_libraries(atelier_code PUBLIC atelier_content atelier_storage)
