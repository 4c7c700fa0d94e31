devs_sources(sources .)
devs_test(fuzz_tests LABEL fuzz SOURCES ${sources} LIBRARIES devs_codegen devs_engine GTest::gtest_main)
