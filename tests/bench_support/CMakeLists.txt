devs_sources(sources .)
add_library(devs_bench_support STATIC EXCLUDE_FROM_ALL ${sources})
target_link_libraries(devs_bench_support PUBLIC devs_test_support benchmark::benchmark fmt::fmt)
