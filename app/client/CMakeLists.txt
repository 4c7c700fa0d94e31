# The one client of the worker, for both the command line and the GUI.
devs_sources(sources .)
add_library(devs_client STATIC ${sources})
set_target_properties(devs_client PROPERTIES AUTOMOC ON)
target_link_libraries(devs_client PUBLIC devs_codegen devs_protocol)
add_dependencies(devs_client devs-worker)
