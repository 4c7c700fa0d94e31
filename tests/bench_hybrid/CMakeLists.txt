devs_benchmark(hybrid SOURCES hybrid_bench.cpp direct.cpp LIBRARIES devs_test_support)
# Like the engine's solvers: Boost 1.74's uBLAS needs C++17, and no fused multiply-add.
set_source_files_properties(direct.cpp PROPERTIES COMPILE_OPTIONS "-std=c++17;-ffp-contract=off")
