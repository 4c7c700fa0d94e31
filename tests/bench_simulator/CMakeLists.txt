if(DEVS_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    devs_benchmark(simulator SOURCES simulator_bench.cpp LIBRARIES devs_simulator devs_test_support Qt6::Test)
endif()
