file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(stirrup_api SHARED ${sources})
add_library(Stirrup::stirrup ALIAS stirrup_api)
target_link_libraries(stirrup_api PRIVATE stirrup_replay PkgConfig::xxhash)
target_include_directories(stirrup_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_definitions(stirrup_api PRIVATE STIRRUP_BUILDING_LIBRARY STIRRUP_VERSION="${PROJECT_VERSION}")

# The interface only grows, so the SOVERSION never changes. The file is libstirrup on Windows too, where "stirrup" would
# share its .pdb and .lib with the program.
set_target_properties(stirrup_api PROPERTIES EXPORT_NAME stirrup OUTPUT_NAME stirrup PREFIX lib IMPORT_PREFIX lib
                      SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(stirrup_api PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/posix/symbols.map)
elseif(MINGW)
    target_link_libraries(stirrup_api PRIVATE -static) # A game then ships one file.
endif()
target_precompile_headers(stirrup_api PRIVATE ${STIRRUP_SIM_HEADERS})
