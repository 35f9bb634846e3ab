add_library(stirrup_ui_driver STATIC studio_driver.cpp tutorial.cpp virtual_pad.cpp)
target_link_libraries(stirrup_ui_driver PUBLIC stirrup_test_support stirrup_studio SDL2::SDL2)

file(GLOB ui_tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(ui_tests main.cpp crash_victim.cpp ${ui_tests})
target_link_libraries(ui_tests PRIVATE stirrup_ui_driver stirrup_random_editor GTest::gmock)
target_compile_definitions(ui_tests PRIVATE STIRRUP_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_precompile_headers(ui_tests PRIVATE <gmock/gmock.h> ${STIRRUP_QT_HEADERS})
add_dependencies(ui_tests stirrup stirrup-studio)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME ui COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with_display.sh $<TARGET_FILE:ui_tests>)
    add_test(NAME wayland COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with_display.sh /usr/bin/python3 -B
                                  ${CMAKE_CURRENT_SOURCE_DIR}/wayland_test.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    # What Qt 3D and the OpenGL driver keep until the end is not ours to free.
    set_tests_properties(ui wayland PROPERTIES RUN_SERIAL ON TIMEOUT 2400 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()

add_executable(manual_screenshots manual_screenshots.cpp)
target_link_libraries(manual_screenshots PRIVATE stirrup_ui_driver)
