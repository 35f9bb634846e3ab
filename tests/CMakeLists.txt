find_package(GTest REQUIRED)
find_package(ZLIB REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# A locale with decimal commas, made here since few machines have one.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_custom_command(OUTPUT locales/de_DE.UTF-8/LC_NUMERIC
        COMMAND ${CMAKE_COMMAND} -E make_directory locales
        COMMAND localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8)
    add_custom_target(comma_locale ALL DEPENDS locales/de_DE.UTF-8/LC_NUMERIC)
endif()

add_subdirectory(support)
if(NOT WIN32)
    find_package(benchmark REQUIRED)
    pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)
    add_subdirectory(benchmarks)
endif()

# Optimising the tests themselves takes longer than it saves.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS core/*.cpp app/*.cpp)
if(WIN32)
    list(FILTER core_tests EXCLUDE REGEX "/posix/|/bullet_test")
else()
    list(FILTER core_tests EXCLUDE REGEX "/windows/")
endif()
add_executable(core_tests ${core_tests} support/allocations/count_allocations.cpp)
target_link_libraries(core_tests PRIVATE stirrup_test_support stirrup_api GTest::gmock GTest::gtest_main rapidcheck
                                         $<TARGET_NAME_IF_EXISTS:PkgConfig::bullet>)
target_precompile_headers(core_tests PRIVATE <gmock/gmock.h> <random> ${STIRRUP_SIM_HEADERS})
set_source_files_properties(support/allocations/count_allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

if(STIRRUP_STUDIO)
    add_library(stirrup_random_editor STATIC editors/random_editor.cpp)
    target_link_libraries(stirrup_random_editor PUBLIC stirrup_test_support stirrup_editors)
    file(GLOB editor_tests CONFIGURE_DEPENDS editors/*_test.cpp)
    add_executable(editor_tests editors/main.cpp ${editor_tests})
    target_link_libraries(editor_tests PRIVATE stirrup_random_editor GTest::gmock)
    target_precompile_headers(editor_tests PRIVATE <gmock/gmock.h> ${STIRRUP_QT_HEADERS})
    gtest_discover_tests(editor_tests DISCOVERY_MODE PRE_TEST)
    if(WIN32)
        add_subdirectory(windows)
    else()
        add_subdirectory(ui)
    endif()
endif()
if(WIN32)
    return()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Debian's own, which is the one that has its packages.
    add_test(NAME schemas COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/schemas_test.py $<TARGET_FILE:stirrup>)
    add_test(NAME traces COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/traces_test.py $<TARGET_FILE:stirrup>)
    add_test(NAME sharing COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/sharing_test.py $<TARGET_FILE:stirrup>)
    add_test(NAME promises COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/promises_test.py $<TARGET_FILE:stirrup>)
endif()
# A sanitized program cannot run in 1 GB of address space, nor its library in a plain program.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT STIRRUP_SANITIZERS)
    add_test(NAME limits COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/limits_test.py $<TARGET_FILE:stirrup>)
    add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/installed_test.sh ${PROJECT_BINARY_DIR})
    add_test(NAME Unity COMMAND ${CMAKE_COMMAND} -E env STIRRUP=$<TARGET_FILE:stirrup>
                                /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/engines/unity_test.py)
endif()
add_subdirectory(unreal)

# The installed test builds these against an install. Here they get a compile command, for the lint.
file(GLOB released_programs CONFIGURE_DEPENDS fixtures/released/*/program.c)
add_library(released_programs OBJECT EXCLUDE_FROM_ALL ${released_programs})
target_link_libraries(released_programs PRIVATE stirrup_api)
