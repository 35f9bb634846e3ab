stirrup_embed(template_files.cpp templateFiles ${PROJECT_SOURCE_DIR}/resources/templates/starter
              ${PROJECT_SOURCE_DIR}/resources/templates/empty ${PROJECT_SOURCE_DIR}/samples/frontier
              ${PROJECT_SOURCE_DIR}/samples/duel ${PROJECT_SOURCE_DIR}/samples/ascent)
stirrup_library(templates SOURCES ${CMAKE_CURRENT_BINARY_DIR}/template_files.cpp PUBLIC stirrup_project)
