add_executable(devs-studio main.cpp)
target_link_libraries(devs-studio PRIVATE devs_version devs_modeler)
add_dependencies(programs devs-studio)
