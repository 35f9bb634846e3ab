find_program(STIRRUP_PYTHON python3 HINTS /usr/bin REQUIRED)

file(GLOB modules CONFIGURE_DEPENDS test_*.py)
foreach(module IN LISTS modules)
    cmake_path(GET module STEM name)
    add_test(NAME Unreal.${name}
        COMMAND ${CMAKE_COMMAND} -E env STIRRUP=$<TARGET_FILE:stirrup> CXX=${CMAKE_CXX_COMPILER}
                PYTHONDONTWRITEBYTECODE=1 ${STIRRUP_PYTHON} -m unittest ${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
