# ICU's converters and its charset detector, which are all that Stirrup calls. ICU's own build would first need a
# second ICU for this machine, and brings 30 MB of locales.
cmake_minimum_required(VERSION 3.25)
project(IcuConverters LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
add_compile_definitions(U_STATIC_IMPLEMENTATION)
include_directories(${SOURCE}/common ${SOURCE}/i18n)

file(GLOB common ${SOURCE}/common/*.cpp)
add_library(icuuc STATIC ${common} data.c)
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION U_ENABLE_DYLOAD=0)

file(GLOB detector ${SOURCE}/i18n/cs*.cpp)
add_library(icuin STATIC ${detector} ${SOURCE}/i18n/inputext.cpp ${SOURCE}/i18n/ucsdet.cpp ${SOURCE}/i18n/ucln_in.cpp)
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)

find_program(ICUPKG icupkg HINTS /usr/sbin REQUIRED)
file(GLOB all_data ${SOURCE}/data/in/icudt*l.dat)
get_filename_component(data_file ${all_data} NAME)
string(REPLACE l.dat _dat data_symbol ${data_file})
execute_process(COMMAND ${ICUPKG} -l ${all_data} OUTPUT_VARIABLE items COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "([^\n]*\\.cnv|cnvalias\\.icu)\n" "" unused "${items}")
file(CONFIGURE OUTPUT unused.txt CONTENT "${unused}")
add_custom_command(OUTPUT ${data_file} COMMAND ${ICUPKG} -r unused.txt ${all_data} ${data_file} DEPENDS unused.txt)
file(CONFIGURE OUTPUT data.c CONTENT [[
__asm__(".section .rdata\n.balign 16\n.globl ${data_symbol}\n${data_symbol}:\n.incbin \"${data_file}\"\n.text");
]])
set_source_files_properties(data.c PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${data_file})

install(TARGETS icuuc icuin)
install(DIRECTORY ${SOURCE}/common/unicode ${SOURCE}/i18n/unicode TYPE INCLUDE)
