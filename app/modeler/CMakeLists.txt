devs_sources(sources document)
devs_gui_library(devs_document ${sources})

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/canvas/CMakeLists.txt)
    add_subdirectory(canvas)
endif()
