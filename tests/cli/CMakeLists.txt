devs_sources(sources .)
devs_test(cli_tests LABEL cli SOURCES ${sources} LIBRARIES devs_test_support GTest::gtest_main)
