if(DEVS_GUI)
    devs_benchmark(canvas SOURCES canvas_bench.cpp LIBRARIES devs_canvas)
endif()
