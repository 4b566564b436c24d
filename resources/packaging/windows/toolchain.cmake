# Compiles for Windows with the MinGW that the "tools" stage fetches.
if(NOT DEFINED ENV{ATELIER_WINDOWS_DIR})
    message(FATAL_ERROR "Set ATELIER_WINDOWS_DIR to the folder of the Windows build.")
endif()
set(windows_folder $ENV{ATELIER_WINDOWS_DIR})

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER ${windows_folder}/compiler/bin/x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER ${windows_folder}/compiler/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER ${windows_folder}/compiler/bin/x86_64-w64-mingw32-windres)

list(APPEND CMAKE_FIND_ROOT_PATH ${windows_folder}/compiler/x86_64-w64-mingw32/sysroot ${windows_folder}/prefix)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
