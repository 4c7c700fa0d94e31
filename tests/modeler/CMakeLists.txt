if(NOT DEVS_GUI)
    return()
endif()

devs_sources(sources .)
devs_test(modeler_tests LABEL modeler SOURCES ${sources} LIBRARIES devs_modeler devs_gui_support devs_test_support)
target_precompile_headers(modeler_tests PRIVATE <QMainWindow> <QTableWidget> <QUndoStack>)
