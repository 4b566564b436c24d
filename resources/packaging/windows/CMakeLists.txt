# What Windows reads in the programs' files, and the settings of the installer that `build` makes.
enable_language(RC)
configure_file(atelier2048.rc.in atelier2048.rc @ONLY)
configure_file(installer/CPackConfig.cmake.in CPackConfig.cmake @ONLY)

# After a change of icon: convert ../atelier2048.png -define icon:auto-resize=128,64,48,32,24,16 atelier2048.ico
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/atelier2048.rc)
set_target_properties(windows_resources PROPERTIES LINKER_LANGUAGE CXX AUTOMOC OFF)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/atelier2048.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/atelier2048.ico;${CMAKE_CURRENT_SOURCE_DIR}/atelier2048.manifest")

# Linux's 8 MiB, which the limits on nesting were set for.
set(stack_bytes 8388608)
foreach(program atelier2048 atelier2048-console)
    target_link_libraries(${program} PRIVATE windows_resources)
    if(MSVC)
        target_link_options(${program} PRIVATE /STACK:${stack_bytes} /MANIFEST:NO)
    else()
        target_link_options(${program} PRIVATE LINKER:--stack,${stack_bytes})
    endif()
endforeach()
