stirrup_library(studio PRECOMPILE ${STIRRUP_QT_HEADERS} PUBLIC stirrup_devices stirrup_viewport stirrup_page stirrup_templates)
set_target_properties(stirrup_studio PROPERTIES AUTOMOC ON)

add_executable(stirrup-studio main.cpp)
target_link_libraries(stirrup-studio PRIVATE stirrup_studio CLI11::CLI11)
target_compile_definitions(stirrup-studio PRIVATE STIRRUP_VERSION="${PROJECT_VERSION}")
