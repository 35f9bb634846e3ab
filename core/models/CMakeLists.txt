stirrup_library(models PUBLIC stirrup_sim PRIVATE assimp::assimp)
