find_package(GTest REQUIRED)
include(GoogleTest)

# devs_test(NAME LABEL label SOURCES files... LIBRARIES targets...): one GoogleTest program, one ctest entry a test.
function(devs_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" LABEL "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock)
    target_compile_definitions(${name} PRIVATE DEVS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests spend their time in the product; optimising their own code would only slow the build.
    target_compile_options(${name} PRIVATE -O0)
    target_precompile_headers(${name} PRIVATE <gmock/gmock.h> <filesystem>)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${arg_LABEL} TIMEOUT 600
                         ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache)
endfunction()

# devs_benchmark(NAME SOURCES files... LIBRARIES targets...): a program bench_NAME that `./dev bench` builds and runs.
add_custom_target(benchmarks)
find_package(benchmark REQUIRED)
function(devs_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
    target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(bench_${name} PRIVATE ${arg_LIBRARIES} benchmark::benchmark)
    target_compile_definitions(bench_${name} PRIVATE DEVS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_dependencies(bench_${name} programs)
    add_dependencies(benchmarks bench_${name})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
