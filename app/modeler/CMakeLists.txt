devs_sources(sources document)
devs_gui_library(devs_document ${sources})

devs_sources(sources dialogs tables)
devs_gui_library(devs_tables ${sources})
target_link_libraries(devs_tables PUBLIC devs_document devs_common)

add_subdirectory(canvas)

find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

# The Modeler window. What is in session/ needs no widget.
devs_sources(sources code pages session sweep window)
devs_gui_library(devs_modeler ${sources})
target_include_directories(devs_modeler SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
target_link_libraries(devs_modeler PUBLIC devs_canvas devs_simulator devs_sweep ${QSCINTILLA_LIBRARY})

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(devs_modeler examples PREFIX /examples BASE ${PROJECT_SOURCE_DIR}/resources/examples FILES ${examples})
