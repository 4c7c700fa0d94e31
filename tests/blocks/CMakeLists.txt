devs_sources(sources .)
devs_test(blocks_tests LABEL blocks SOURCES ${sources} LIBRARIES devs_test_support devs_engine GTest::gtest_main)
