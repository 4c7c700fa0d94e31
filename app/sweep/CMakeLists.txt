# Sweeps without widgets, for both the command line and the GUI.
find_package(Boost 1.74 REQUIRED)
devs_sources(sources .)
add_library(devs_sweep STATIC ${sources})
set_target_properties(devs_sweep PROPERTIES AUTOMOC ON)
target_link_libraries(devs_sweep PUBLIC devs_client PRIVATE Boost::headers)
