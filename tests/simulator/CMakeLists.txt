if(NOT DEVS_GUI)
    return()
endif()

devs_sources(sources .)
devs_test(simulator_tests LABEL simulator SOURCES ${sources} LIBRARIES devs_simulator devs_gui_support devs_test_support)
target_precompile_headers(simulator_tests PRIVATE <QMainWindow> <QTreeWidget> <QTableView> <QLineEdit> <QProcess>)
add_dependencies(simulator_tests devs-plot)
