devs_sources(sources .)
devs_test(cli_tests LABEL cli SOURCES ${sources} LIBRARIES devs_test_support devs_version fmt::fmt GTest::gtest_main)
target_compile_definitions(cli_tests PRIVATE DEVS_BINARY_DIR="${PROJECT_BINARY_DIR}" DEVS_CXX_FLAGS="${CMAKE_CXX_FLAGS}")
add_dependencies(cli_tests programs)
