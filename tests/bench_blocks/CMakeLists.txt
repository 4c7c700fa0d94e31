devs_benchmark(blocks SOURCES blocks_bench.cpp LIBRARIES devs_test_support)
