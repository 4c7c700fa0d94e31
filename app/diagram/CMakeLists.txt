# The picture of a coupled class: its geometry, layout, routing, painting and a read-only view.
devs_sources(sources .)
devs_gui_library(devs_diagram ${sources})
target_link_libraries(devs_diagram PRIVATE devs_common)
