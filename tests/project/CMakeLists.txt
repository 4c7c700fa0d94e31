devs_test(project_tests LABEL project SOURCES file_test.cpp check_test.cpp symbol_test.cpp parts_test.cpp
          LIBRARIES devs_project GTest::gtest_main)
