stirrup_library(looks PUBLIC stirrup_world)
