stirrup_library(assets PUBLIC stirrup_math fmt::fmt PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash PkgConfig::utf8proc)
