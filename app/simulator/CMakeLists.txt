# The Simulator window. What is in data/ and session/ needs no widget, nor does plot/ apart from its view.
devs_sources(sources . data export panels plot session window)
devs_gui_library(devs_simulator ${sources})
target_link_libraries(devs_simulator PUBLIC devs_client devs_common devs_diagram PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(devs_simulator PRIVATE <QMenu> <QBoxLayout> <QTreeWidget> <QTableView> <QToolButton> <QLabel>
                          <QLineEdit> <QTimer> <QProcess> <deque> <span>)

add_executable(devs-plot plotter/main.cpp)
target_link_libraries(devs-plot PRIVATE devs_version devs_simulator)
add_dependencies(programs devs-plot)
