stirrup_library(sim PRECOMPILE ${STIRRUP_SIM_HEADERS} PUBLIC stirrup_input stirrup_gameplay PRIVATE PkgConfig::xxhash)
