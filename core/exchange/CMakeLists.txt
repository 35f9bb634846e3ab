stirrup_embed(unreal_files.cpp unrealFiles ${PROJECT_SOURCE_DIR}/resources/unreal)
stirrup_library(exchange PRECOMPILE ${STIRRUP_SIM_HEADERS} SOURCES ${CMAKE_CURRENT_BINARY_DIR}/unreal_files.cpp PUBLIC stirrup_replay stirrup_text PRIVATE PkgConfig::xxhash)
