add_executable(devs-studio main.cpp)
target_compile_definitions(devs-studio PRIVATE DEVS_STUDIO_VERSION="${PROJECT_VERSION}")
target_link_libraries(devs-studio PRIVATE devs_modeler)
add_dependencies(programs devs-studio)
