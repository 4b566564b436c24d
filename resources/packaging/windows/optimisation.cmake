# Qt is compiled at -O1, which takes less time than its own -O2 and -O3. The code that sets the program's speed gets
# -O2: the JavaScript engine, the regular expressions and the raster painter.
include_guard(GLOBAL)

# A target's and a file's options come after Qt's own flags, and the last -O wins.
add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-O1>)
# GCC for Windows does not align the stack for AVX values, so the aligned instructions could crash.
add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Wa,-muse-unaligned-vector-move>)

function(optimise_busy_code)
    foreach(target Qml BundledPcre2)
        if(TARGET ${target})
            target_compile_options(${target} PRIVATE -O2)
        endif()
    endforeach()
    if(TARGET Gui)
        set(gui ${CMAKE_SOURCE_DIR}/src/gui)
        file(GLOB painter ${gui}/painting/qblendfunctions.cpp ${gui}/painting/qcompositionfunctions.cpp
            ${gui}/painting/qdrawhelper*.cpp ${gui}/painting/qgrayraster.c ${gui}/painting/qimagescale*.cpp
            ${gui}/painting/qpaintengine_raster.cpp ${gui}/painting/qpixellayout.cpp ${gui}/painting/qrasterizer.cpp
            ${gui}/image/qimage_conversions.cpp)
        set_property(SOURCE ${painter} TARGET_DIRECTORY Gui APPEND PROPERTY COMPILE_OPTIONS -O2)
    endif()
endfunction()
cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL optimise_busy_code)

# Qt compiles these two file by file on Windows, though only Gui's code for Windows needs it.
function(extend_unity_build)
    if(TARGET Gui)
        set(gui ${CMAKE_SOURCE_DIR}/src/gui)
        file(GLOB apart ${gui}/*/windows/*.cpp ${gui}/image/*_win.cpp ${gui}/rhi/*d3d*.cpp
            ${CMAKE_SOURCE_DIR}/src/3rdparty/D3D12MemoryAllocator/*.cpp)
        set_property(SOURCE ${apart} TARGET_DIRECTORY Gui PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
        set_target_properties(Gui BundledHarfbuzz PROPERTIES UNITY_BUILD ON)
    endif()
endfunction()
cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL extend_unity_build)
