stirrup_library(models PUBLIC stirrup_project stirrup_text PRIVATE assimp::assimp)
