if(DEVS_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    devs_benchmark(modeler SOURCES modeler_bench.cpp LIBRARIES devs_modeler devs_bench_support Qt6::Test)
endif()
