set(folders ${PROJECT_SOURCE_DIR}/resources/templates/starter ${PROJECT_SOURCE_DIR}/resources/templates/empty
            ${PROJECT_SOURCE_DIR}/samples/frontier)
list(TRANSFORM folders APPEND /* OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
list(JOIN folders | joined)
add_custom_command(
    OUTPUT template_files.cpp
    COMMAND ${CMAKE_COMMAND} -DTEMPLATES=${joined} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/template_files.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/embed_templates.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed_templates.cmake
    VERBATIM)
stirrup_library(templates SOURCES ${CMAKE_CURRENT_BINARY_DIR}/template_files.cpp PUBLIC stirrup_sim)
