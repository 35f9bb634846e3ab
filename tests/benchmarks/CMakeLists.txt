file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_benchmarks ${sources} ../support/allocations/count_allocations.cpp)
target_link_libraries(core_benchmarks PRIVATE stirrup_test_support benchmark::benchmark)

if(STIRRUP_STUDIO)
    add_executable(viewport_benchmark viewport_benchmark.cpp)
    target_link_libraries(viewport_benchmark PRIVATE stirrup_ui_driver Qt6::3DExtras Qt6::3DLogic)
endif()
