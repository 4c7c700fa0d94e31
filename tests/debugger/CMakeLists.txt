devs_sources(sources support)
add_library(devs_debugger_support STATIC ${sources})
target_link_libraries(devs_debugger_support PUBLIC devs_client devs_test_support)
target_compile_options(devs_debugger_support PRIVATE -O0)

devs_sources(sources .)
devs_test(debugger_tests LABEL simulator SOURCES ${sources} LIBRARIES devs_debugger_support devs_oracle GTest::gtest)
