stirrup_library(replay PRECOMPILE ${STIRRUP_SIM_HEADERS} PUBLIC stirrup_net PRIVATE PkgConfig::xxhash)
