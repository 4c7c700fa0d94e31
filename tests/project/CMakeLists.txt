devs_sources(sources .)
devs_test(project_tests LABEL project SOURCES ${sources} LIBRARIES devs_project devs_test_support GTest::gtest_main)
