cmake_minimum_required(VERSION 3.25)
project(Stirrup VERSION 0.1.0 LANGUAGES CXX)

option(STIRRUP_STUDIO "Build the desktop tool (needs Qt 6 and SDL2)" ON)
option(STIRRUP_TESTS "Build the tests and benchmarks" ON)
option(STIRRUP_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)

include(cmake/build_settings.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(core)
if(STIRRUP_STUDIO)
    add_subdirectory(editors)
endif()
add_subdirectory(app)
if(STIRRUP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
