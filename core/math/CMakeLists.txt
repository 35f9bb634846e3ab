stirrup_library(math PUBLIC glm::glm PRIVATE PkgConfig::sleef)
