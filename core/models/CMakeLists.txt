stirrup_library(models PUBLIC stirrup_project stirrup_text PRIVATE assimp::assimp)
target_include_directories(stirrup_models SYSTEM PRIVATE ${STB_INCLUDE_DIR})
set_source_files_properties(image_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
