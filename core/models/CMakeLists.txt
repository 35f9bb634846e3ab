stirrup_library(models PUBLIC stirrup_sim stirrup_text PRIVATE assimp::assimp)
