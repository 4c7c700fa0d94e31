find_package(tomlplusplus REQUIRED)

# The project as plain data: its file, its checks and the edits that span it.
devs_sources(sources project file check edit)
add_library(devs_project STATIC ${sources})
target_include_directories(devs_project PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(devs_project PUBLIC Qt6::Core fmt::fmt PRIVATE tomlplusplus::tomlplusplus)
set(icon_folder ${PROJECT_SOURCE_DIR}/resources/icons/blocks)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${icon_folder} ${icon_folder}/*.svg)
string(REGEX REPLACE "([^;]+)\\.svg;?" "\"\\1\"," icons "${icons}")
configure_file(check/icon_names.cpp.in icon_names.cpp)
target_sources(devs_project PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/icon_names.cpp)
file(GLOB model_base CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/modelbase/*.devs)
qt_add_resources(devs_project model_base BASE ${PROJECT_SOURCE_DIR}/resources FILES ${model_base} PREFIX /)

# From a project to C++, and from C++ to a plugin. The templates and the engine's text are built in, so the programs
# need no files beside them.
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
devs_sources(sources generate build)
add_library(devs_codegen STATIC ${sources})
target_include_directories(devs_codegen SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(devs_codegen PUBLIC devs_project PRIVATE devs_version)
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/*.mustache ${PROJECT_SOURCE_DIR}/engine/*)
qt_add_resources(devs_codegen generator_files BASE ${PROJECT_SOURCE_DIR} FILES ${built_in} PREFIX /)

# The model base for the standard entity, compiled once as a part of the worker. It keeps the library's assertions,
# as plugins do, and is inlined as freely as their small units are.
add_executable(devs-write-model-base precompile/main.cpp)
set_target_properties(devs-write-model-base PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(devs-write-model-base PRIVATE devs_codegen)
set(written ${CMAKE_CURRENT_BINARY_DIR}/model_base.cpp)
add_custom_command(OUTPUT ${written} COMMAND devs-write-model-base ${written} DEPENDS devs-write-model-base)
add_library(devs_model_base OBJECT ${written})
target_compile_definitions(devs_model_base PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(devs_model_base PRIVATE -fno-math-errno -Wno-array-bounds
                       $<$<CXX_COMPILER_ID:GNU>:--param=max-inline-insns-auto=120$<SEMICOLON>--param=large-unit-insns=1000000>)
target_link_libraries(devs_model_base PRIVATE devs_engine)
