stirrup_library(state PUBLIC stirrup_world PRIVATE PkgConfig::xxhash)
