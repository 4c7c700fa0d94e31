if(NOT DEVS_GUI)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)

# main() and the mouse and keyboard of every GUI test.
devs_sources(sources .)
add_library(devs_gui_support STATIC ${sources})
target_link_libraries(devs_gui_support PUBLIC devs_common Qt6::Test GTest::gmock)
target_compile_options(devs_gui_support PRIVATE -O0)
