devs_sources(sources .)
devs_test(project_tests LABEL project SOURCES ${sources} LIBRARIES devs_project GTest::gtest_main)
target_compile_definitions(project_tests PRIVATE DEVS_PROGRAM="$<TARGET_FILE:devs>")
add_dependencies(project_tests devs)
