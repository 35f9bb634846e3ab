pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
add_library(stirrup_ui_driver STATIC studio_driver.cpp tutorial.cpp virtual_pad.cpp window_manager.cpp)
target_link_libraries(stirrup_ui_driver PUBLIC stirrup_test_support stirrup_studio SDL2::SDL2 PRIVATE PkgConfig::xcb)

file(GLOB ui_tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(ui_tests main.cpp crash_victim.cpp ${ui_tests})
target_link_libraries(ui_tests PRIVATE stirrup_ui_driver stirrup_random_editor GTest::gmock)
target_compile_definitions(ui_tests PRIVATE STIRRUP_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_precompile_headers(ui_tests PRIVATE <gmock/gmock.h> ${STIRRUP_QT_HEADERS})
add_dependencies(ui_tests stirrup stirrup-studio)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Each suite has an X server of its own, so they can run side by side.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ui_tests})
    foreach(file IN LISTS ui_tests)
        file(STRINGS ${file} openings REGEX "^TEST(_F)?\\(")
        list(TRANSFORM openings REPLACE "^TEST(_F)?\\(([A-Za-z0-9]+),.*" "\\2")
        list(APPEND suites ${openings})
    endforeach()
    list(REMOVE_DUPLICATES suites)
    foreach(suite IN LISTS suites)
        add_test(NAME ui.${suite} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with_display.sh $<TARGET_FILE:ui_tests> --gtest_filter=${suite}.*)
    endforeach()
    list(TRANSFORM suites PREPEND ui.)
    add_test(NAME wayland COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with_display.sh /usr/bin/python3 -B
                                  ${CMAKE_CURRENT_SOURCE_DIR}/wayland_test.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    # What Qt 3D and the OpenGL driver keep until the end is not ours to free.
    set_tests_properties(${suites} wayland PROPERTIES TIMEOUT 1200 COST 10 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    set_tests_properties(ui.Monkey PROPERTIES COST 100) # The longest starts first.
endif()

add_executable(manual_screenshots manual_screenshots.cpp tour.cpp)
target_link_libraries(manual_screenshots PRIVATE stirrup_ui_driver)
