stirrup_library(net PRECOMPILE ${STIRRUP_SIM_HEADERS} PUBLIC stirrup_project PRIVATE PkgConfig::xxhash)
