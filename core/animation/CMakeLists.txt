stirrup_embed(figure_files.cpp figureFiles ${PROJECT_SOURCE_DIR}/resources/figures)
stirrup_library(animation SOURCES ${CMAKE_CURRENT_BINARY_DIR}/figure_files.cpp PUBLIC stirrup_assets)
