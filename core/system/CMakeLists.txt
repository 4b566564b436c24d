# All that depends on the operating system. A port writes this folder's sources again, behind the same headers.
add_library(atelier_system STATIC ConfinementLinux.cpp DesktopLinux.cpp FilesLinux.cpp PathsLinux.cpp TerminalLinux.cpp
    Windows1252Linux.cpp)
target_include_directories(atelier_system PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(atelier_system PUBLIC Qt6::Core)
qt_add_resources(atelier_system python_system PREFIX /workshop/python FILES atelier_system.py)
