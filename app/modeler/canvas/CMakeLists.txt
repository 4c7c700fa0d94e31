# The editor of coupled classes. What is in edits/ needs no widget.
devs_sources(sources . edits gestures panels)
devs_gui_library(devs_canvas ${sources})
target_link_libraries(devs_canvas PUBLIC devs_diagram devs_tables)
