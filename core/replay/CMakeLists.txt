stirrup_library(replay PUBLIC stirrup_sim PRIVATE PkgConfig::xxhash)
