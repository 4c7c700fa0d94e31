devs_benchmark(project SOURCES project_bench.cpp LIBRARIES devs_project benchmark::benchmark_main)
