# What the screen and paper must draw alike.
add_library(atelier_drawing STATIC Colours.cpp Icons.cpp)
target_link_libraries(atelier_drawing PUBLIC atelier_rules Qt6::Gui)
