file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(stirrup_test_support STATIC ${sources})
target_link_libraries(stirrup_test_support PUBLIC stirrup_cli)
target_compile_definitions(stirrup_test_support PUBLIC STIRRUP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
