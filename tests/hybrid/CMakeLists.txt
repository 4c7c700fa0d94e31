devs_sources(sources .)
devs_test(hybrid_tests LABEL hybrid SOURCES ${sources} LIBRARIES devs_debugger_support GTest::gtest)
add_dependencies(hybrid_tests devs)
