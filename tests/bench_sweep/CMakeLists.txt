devs_benchmark(sweep SOURCES sweep_bench.cpp LIBRARIES devs_test_support benchmark::benchmark_main)
