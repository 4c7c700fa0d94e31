devs_sources(sources . debug)
add_executable(devs-worker ${sources})
# Plugins are linked against nothing: they find the engine and the model base in the worker.
set_target_properties(devs-worker PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(devs-worker PRIVATE devs_version -Wl,--whole-archive devs_engine -Wl,--no-whole-archive devs_protocol
                                          devs_model_base ${CMAKE_DL_LIBS})
