find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)
include(GoogleTest)

add_subdirectory(support)
add_subdirectory(benchmarks)

# Optimising the tests themselves takes longer than it saves.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS core/*.cpp app/*.cpp)
add_executable(core_tests ${core_tests} support/allocations/count_allocations.cpp)
target_link_libraries(core_tests PRIVATE stirrup_test_support stirrup_api GTest::gmock GTest::gtest_main rapidcheck
                                         PkgConfig::bullet)
target_precompile_headers(core_tests PRIVATE <gmock/gmock.h> <random> ${STIRRUP_SIM_HEADERS})
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)

if(STIRRUP_STUDIO)
    file(GLOB editor_tests CONFIGURE_DEPENDS editors/*.cpp)
    add_executable(editor_tests ${editor_tests})
    target_link_libraries(editor_tests PRIVATE stirrup_test_support stirrup_editors GTest::gmock GTest::gtest_main)
    target_precompile_headers(editor_tests PRIVATE <gmock/gmock.h> ${STIRRUP_QT_HEADERS})
    gtest_discover_tests(editor_tests DISCOVERY_MODE PRE_TEST)
    add_subdirectory(ui)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Debian's own, which is the one that has its packages.
    add_test(NAME schemas COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/schemas_test.py $<TARGET_FILE:stirrup>)
    add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/installed_test.sh ${PROJECT_BINARY_DIR})
endif()
add_subdirectory(unreal)
