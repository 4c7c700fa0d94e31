find_package(tomlplusplus REQUIRED)

# The project as plain data: its file, its checks and the edits that span it.
devs_sources(sources project file check edit)
add_library(devs_project STATIC ${sources})
target_include_directories(devs_project PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(devs_project PUBLIC Qt6::Core fmt::fmt PRIVATE tomlplusplus::tomlplusplus)
file(GLOB model_base CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/modelbase/*.devs)
qt_add_resources(devs_project model_base BASE ${PROJECT_SOURCE_DIR}/resources FILES ${model_base} PREFIX /)

# From a project to C++, and from C++ to a plugin. The templates and the engine's text are built in, so the programs
# need no files beside them.
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
devs_sources(sources generate build)
add_library(devs_codegen STATIC ${sources})
target_include_directories(devs_codegen SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(devs_codegen PUBLIC devs_project)
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/*.mustache ${PROJECT_SOURCE_DIR}/engine/*)
qt_add_resources(devs_codegen generator_files BASE ${PROJECT_SOURCE_DIR} FILES ${built_in} PREFIX /)
