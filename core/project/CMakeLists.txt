stirrup_library(project PRECOMPILE ${STIRRUP_SIM_HEADERS} PUBLIC stirrup_state PRIVATE PkgConfig::xxhash)
