devs_sources(sources .)
add_library(devs_test_support STATIC ${sources})
target_include_directories(devs_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(devs_test_support PUBLIC Qt6::Core)
target_compile_options(devs_test_support PRIVATE -O0)
target_compile_definitions(devs_test_support PRIVATE DEVS_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                     DEVS_PROGRAM="$<TARGET_FILE:devs>")
add_dependencies(devs_test_support devs)
