stirrup_library(net PRECOMPILE ${STIRRUP_SIM_HEADERS} PUBLIC stirrup_sim PRIVATE PkgConfig::xxhash)
