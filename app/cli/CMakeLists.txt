stirrup_library(cli PRECOMPILE ${STIRRUP_SIM_HEADERS} PUBLIC stirrup_replay stirrup_models stirrup_analysis stirrup_exchange stirrup_page stirrup_templates PRIVATE CLI11::CLI11)
target_compile_definitions(stirrup_cli PRIVATE STIRRUP_VERSION="${PROJECT_VERSION}")

stirrup_program(stirrup "Stirrup's command line")
target_link_libraries(stirrup PRIVATE stirrup_cli stirrup_terminal)
add_dependencies(stirrup stirrup_api) # Exports to Godot and Unity carry it.
