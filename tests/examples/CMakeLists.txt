devs_sources(sources .)
devs_test(examples_tests LABEL examples SOURCES ${sources} LIBRARIES devs_test_support devs_project GTest::gtest_main)
