# Installing and packaging. The programs carry their templates, model base and manual, so they run from any prefix.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS devs devs-worker)
install(DIRECTORY ../examples DESTINATION ${CMAKE_INSTALL_DATADIR}/devs-studio)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/devs-studio)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/devs-studio)

install(FILES ${PROJECT_SOURCE_DIR}/engine/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/devs-studio/engine)

# find_package(Devs) gives Devs::engine.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Devs)
set_target_properties(devs_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS devs_engine EXPORT Devs INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/engine/devs TYPE INCLUDE FILES_MATCHING PATTERN *.hpp)
install(FILES ${PROJECT_SOURCE_DIR}/engine/LICENSE DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/devs)
install(EXPORT Devs NAMESPACE Devs:: FILE DevsConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(DevsConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/DevsConfigVersion.cmake DESTINATION ${package_folder})

# Models are compiled when they run, so the compiler is a dependency.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ (>= 4:12)")
if(DEVS_GUI)
    install(TARGETS devs-studio devs-plot)
    install(FILES devs-studio.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES devs-studio.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ../icons/devs-studio.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins, fonts-dejavu-core")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME devs-studio)
set(CPACK_PACKAGE_CONTACT "The DEVS Studio contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Discrete-event modelling and simulation with DEVS")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Draw coupled models, write their functions in C++, then step, debug and plot them.")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, libboost-dev, libpcg-cpp-dev")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
include(CPack)
