devs_sources(sources document)
devs_gui_library(devs_document ${sources})

devs_sources(sources tables)
devs_gui_library(devs_tables ${sources})
target_link_libraries(devs_tables PUBLIC devs_document devs_common)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/canvas/CMakeLists.txt)
    add_subdirectory(canvas)
endif()
