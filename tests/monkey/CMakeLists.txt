if(NOT DEVS_GUI)
    return()
endif()

devs_sources(sources .)
devs_test(monkey_tests LABEL monkey SOURCES ${sources} LIBRARIES devs_modeler devs_gui_support devs_test_support)
target_precompile_headers(monkey_tests PRIVATE <QApplication> <QAbstractItemView> <QMainWindow> <QMenu> <random>)
