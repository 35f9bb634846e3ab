stirrup_library(studio PRECOMPILE ${STIRRUP_QT_HEADERS} PUBLIC stirrup_devices stirrup_viewport stirrup_page stirrup_templates)
set_target_properties(stirrup_studio PROPERTIES AUTOMOC ON)

stirrup_program(stirrup-studio "Stirrup")
set_target_properties(stirrup-studio PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON) # It opens no console.
target_link_options(stirrup-studio PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
target_link_libraries(stirrup-studio PRIVATE stirrup_studio stirrup_terminal CLI11::CLI11)
target_compile_definitions(stirrup-studio PRIVATE STIRRUP_VERSION="${PROJECT_VERSION}")
