cmake_minimum_required(VERSION 3.25)
project(DevsStudio VERSION 0.1.0 LANGUAGES CXX)

option(DEVS_GUI "Build the Modeler and the Simulator window" ON)
option(DEVS_TESTS "Build the tests" ON)
option(DEVS_WERROR "Treat compiler warnings as errors" OFF)
option(DEVS_UNITY "Compile each folder as one unit: a quicker first build, slower rebuilds" ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Aggregates are filled with designated initialisers that leave the rest at their defaults. g++ 12 reports a false
# overlap (-Wrestrict) in std::string's operator+.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
                    $<$<BOOL:${DEVS_WERROR}>:-Werror>)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# The C++ files directly in the given folders.
function(devs_sources variable)
    set(files)
    foreach(folder IN LISTS ARGN)
        file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${found} PROPERTIES UNITY_GROUP ${group})
        list(APPEND files ${found})
    endforeach()
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(fmt REQUIRED)
if(DEVS_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Charts PrintSupport)
endif()

add_library(devs_version INTERFACE)
target_compile_definitions(devs_version INTERFACE DEVS_VERSION="${PROJECT_VERSION}")

add_custom_target(programs)
add_subdirectory(engine)
add_subdirectory(codegen)
add_subdirectory(app)
add_subdirectory(resources/install)
if(DEVS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

function(devs_unite folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    set_property(TARGET ${targets} PROPERTY UNITY_BUILD ON)
    set_property(TARGET ${targets} PROPERTY UNITY_BUILD_MODE GROUP)
    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        devs_unite(${inner})
    endforeach()
endfunction()
if(DEVS_UNITY)
    devs_unite(${PROJECT_SOURCE_DIR})
endif()
