find_package(tomlplusplus REQUIRED)

# The project as plain data: its file, its checks and the edits that span it.
devs_sources(sources project file check edit)
add_library(devs_project STATIC ${sources})
target_include_directories(devs_project PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(devs_project PUBLIC Qt6::Core fmt::fmt PRIVATE tomlplusplus::tomlplusplus)
file(GLOB model_base CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/modelbase/*.devs)
qt_add_resources(devs_project model_base BASE ${PROJECT_SOURCE_DIR}/resources FILES ${model_base} PREFIX /)
