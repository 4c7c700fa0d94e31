add_executable(yardstick EXCLUDE_FROM_ALL yardstick.cpp)
devs_benchmark(engine SOURCES engine_bench.cpp LIBRARIES devs_bench_support)
target_compile_definitions(bench_engine PRIVATE DEVS_YARDSTICK="$<TARGET_FILE:yardstick>")
add_dependencies(bench_engine yardstick)
