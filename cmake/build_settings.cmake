if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${STIRRUP_WARNINGS_AS_ERRORS})

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise /bigobj)
else()
    # A fused multiply-add rounds differently, so contraction would make results depend on the CPU.
    add_compile_options(-ffp-contract=off -fno-math-errno)
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # Only among locals: where files are joined, one's private names would shadow another's.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wshadow=local>)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # The stack that Linux gives, which the limits on nesting are chosen for.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack$<COMMA>8388608>)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
endif()

if(STIRRUP_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -gline-tables-only)
    add_link_options(-fsanitize=address,undefined)
endif()

if(STIRRUP_SANITIZERS)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -g1 -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        ${CCACHE_PROGRAM})
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

# What most files above the simulation include, and take most of their time to parse.
set(STIRRUP_SIM_HEADERS <algorithm> <fmt/format.h> <functional> <set> [["core/project/project.h"]] [["core/world/world.h"]])

# stirrup_library(NAME [PRECOMPILE header...] [SOURCES file...] [PUBLIC target...] [PRIVATE target...])
# Makes the static library stirrup_NAME of the current folder's sources and its subfolders'.
# Files in a `posix` or `windows` subfolder are built on that platform only.
function(stirrup_library name)
    cmake_parse_arguments(ARG "" "" "PRECOMPILE;SOURCES;PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "^posix/")
    else()
        list(FILTER sources EXCLUDE REGEX "^windows/")
    endif()
    list(REMOVE_ITEM sources main.cpp)
    add_library(stirrup_${name} STATIC ${sources} ${ARG_SOURCES})
    # The macros of a platform's headers would reach the files that were joined after them.
    list(FILTER sources INCLUDE REGEX "^windows/")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(stirrup_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(stirrup_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    if(ARG_PRECOMPILE)
        target_precompile_headers(stirrup_${name} PRIVATE ${ARG_PRECOMPILE})
    endif()
endfunction()

# stirrup_program(NAME DESCRIPTION)
# Makes a program of the current folder's main.cpp. On Windows it gets the icon, the version and the manifest.
function(stirrup_program name description)
    add_executable(${name} main.cpp)
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/resources/package/program.rc.in program.rc @ONLY)
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
        target_link_options(${name} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    endif()
endfunction()

# stirrup_embed(OUTPUT FUNCTION folder...)
# Generates the source OUTPUT, which defines `std::span<const EmbeddedFile> FUNCTION()`.
function(stirrup_embed output function)
    list(TRANSFORM ARGN APPEND /* OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    list(JOIN ARGN | joined)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DFOLDERS=${joined} -DFUNCTION=${function}
                -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/${output} -P ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake
        VERBATIM)
endfunction()
