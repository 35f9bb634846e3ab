cmake_minimum_required(VERSION 3.16)
project(StirrupRuntimeExample LANGUAGES C)

find_package(Stirrup REQUIRED)

add_executable(runtime_example main.c)
target_link_libraries(runtime_example PRIVATE Stirrup::stirrup)
