file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_benchmarks ${sources} ../support/allocations/count_allocations.cpp)
target_link_libraries(core_benchmarks PRIVATE stirrup_test_support stirrup_api benchmark::benchmark PkgConfig::bullet)
set_source_files_properties(../support/allocations/count_allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(core_benchmarks PRIVATE <benchmark/benchmark.h> ${STIRRUP_SIM_HEADERS})

# `./dev bench` puts conda-forge's build in build-jolt, where it can.
find_package(Jolt QUIET PATHS ${PROJECT_SOURCE_DIR}/build-jolt)
if(Jolt_FOUND)
    # That is a Distribution build, but its package would turn these on for our Release one, and change the ABI.
    get_target_property(configurations Jolt::Jolt IMPORTED_CONFIGURATIONS)
    if(configurations STREQUAL "DISTRIBUTION")
        get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
        list(FILTER definitions EXCLUDE REGEX "JPH_DEBUG_RENDERER|JPH_PROFILE_ENABLED")
        set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions};NDEBUG")
    endif()
    # A library of its own, so that Jolt's instruction set flags reach nothing else.
    add_library(stirrup_jolt_peer OBJECT jolt/jolt_benchmark.cpp)
    target_link_libraries(stirrup_jolt_peer PRIVATE stirrup_test_support benchmark::benchmark Jolt::Jolt)
    target_link_libraries(core_benchmarks PRIVATE stirrup_jolt_peer)
endif()

if(STIRRUP_STUDIO)
    add_executable(viewport_benchmark viewport_benchmark.cpp)
    target_link_libraries(viewport_benchmark PRIVATE stirrup_ui_driver Qt6::3DExtras Qt6::3DLogic)
    add_executable(scale_benchmark scale_benchmark.cpp)
    target_link_libraries(scale_benchmark PRIVATE stirrup_ui_driver)
endif()
