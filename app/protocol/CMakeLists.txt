devs_sources(sources .)
add_library(devs_protocol STATIC ${sources})
target_include_directories(devs_protocol PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(devs_protocol PUBLIC devs_engine)
