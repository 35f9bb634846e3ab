file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(stirrup_test_support STATIC ${sources})
target_link_libraries(stirrup_test_support PUBLIC stirrup_cli stirrup_looks stirrup_api PRIVATE ZLIB::ZLIB)
target_compile_definitions(stirrup_test_support PUBLIC STIRRUP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(comma_locale.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS STIRRUP_LOCALES="${PROJECT_BINARY_DIR}/tests/locales")
target_precompile_headers(stirrup_test_support PRIVATE ${STIRRUP_SIM_HEADERS})
