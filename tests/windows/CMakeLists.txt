add_executable(pad_tests pad_test.cpp ../ui/virtual_pad.cpp)
target_link_libraries(pad_tests PRIVATE stirrup_test_support stirrup_studio SDL2::SDL2 GTest::gmock)
