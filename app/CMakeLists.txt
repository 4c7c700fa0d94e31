foreach(folder protocol worker client sweep cli)
    add_subdirectory(${folder})
endforeach()

if(DEVS_GUI)
    # A widget library, with Qt's most used headers precompiled.
    function(devs_gui_library name)
        add_library(${name} STATIC ${ARGN})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PUBLIC devs_project Qt6::Widgets)
        target_precompile_headers(${name} PRIVATE <QWidget> <QAction> <QPainter> <QAbstractItemView> <algorithm>
                                  <filesystem> <functional> <map> <optional> <set> <string> <vector>)
    endfunction()

    foreach(folder common diagram simulator modeler studio)
        add_subdirectory(${folder})
    endforeach()
endif()
