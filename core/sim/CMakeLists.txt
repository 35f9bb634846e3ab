stirrup_library(sim PUBLIC stirrup_input stirrup_gameplay PRIVATE PkgConfig::xxhash)
