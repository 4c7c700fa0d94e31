devs_sources(sources oracle)
add_library(devs_oracle STATIC ${sources})
target_include_directories(devs_oracle PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(devs_oracle PUBLIC devs_engine)

devs_sources(sources .)
devs_test(engine_tests LABEL engine SOURCES ${sources} LIBRARIES devs_oracle GTest::gtest_main)
