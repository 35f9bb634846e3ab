add_library(stirrup_fuzzer OBJECT EXCLUDE_FROM_ALL fuzzer.cpp seeds.cpp snapshots.cpp)
target_link_libraries(stirrup_fuzzer PUBLIC stirrup_exchange stirrup_analysis stirrup_templates stirrup_api)

# Without Clang there is nothing to link, but the lint still has its compile commands.
if(STIRRUP_FUZZERS)
    add_executable(fuzzer ../support/game_packages.cpp ../support/input_packages.cpp ../support/package_writer.cpp
                   ../support/world_replay.cpp)
    target_link_libraries(fuzzer PRIVATE stirrup_fuzzer)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
