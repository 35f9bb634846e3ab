# Builds the add-on's extension beside libstirrup. Godot itself writes the header of its interface.
cmake_minimum_required(VERSION 3.20)
project(StirrupGodot LANGUAGES CXX)

find_program(GODOT NAMES godot godot4 REQUIRED DOC "Godot 4.4 or later")
set(STIRRUP_HEADERS ${CMAKE_CURRENT_SOURCE_DIR}/include CACHE PATH "The folder that holds stirrup/world.h")
set(STIRRUP_BINARIES ${CMAKE_CURRENT_SOURCE_DIR}/../bin CACHE PATH "The folder that holds libstirrup")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

add_custom_command(OUTPUT gdextension_interface.h COMMAND ${GODOT} --headless --quiet --dump-gdextension-interface
                   DEPENDS ${GODOT} VERBATIM)
file(GLOB sources *.cpp)
add_library(stirrup_godot MODULE ${sources} gdextension_interface.h)
target_compile_features(stirrup_godot PRIVATE cxx_std_20)
target_include_directories(stirrup_godot PRIVATE ${STIRRUP_HEADERS})
target_include_directories(stirrup_godot SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_directories(stirrup_godot PRIVATE ${STIRRUP_BINARIES})
if(MINGW)
    target_link_libraries(stirrup_godot PRIVATE ${STIRRUP_BINARIES}/libstirrup.dll -static)
elseif(WIN32)
    message(FATAL_ERROR "On Windows, build the extension with MinGW. Stirrup's Windows package comes with it built.")
else()
    target_link_libraries(stirrup_godot PRIVATE :libstirrup.so.1)
endif()
set_target_properties(stirrup_godot PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${STIRRUP_BINARIES} CXX_VISIBILITY_PRESET hidden
                      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
