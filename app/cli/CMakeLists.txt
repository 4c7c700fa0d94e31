find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
devs_sources(sources .)
add_executable(devs ${sources})
target_compile_definitions(devs PRIVATE DEVS_VERSION="${PROJECT_VERSION}")
target_link_libraries(devs PRIVATE devs_client CLI11::CLI11 nlohmann_json::nlohmann_json)
add_dependencies(programs devs)
# CLI11 takes long to optimise and runs for microseconds.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
