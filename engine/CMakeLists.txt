# The engine needs only the standard library and the headers of Boost and PCG. `devs generate` copies this folder.
find_package(Boost 1.74 REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS devs/*.cpp)
add_library(devs_engine STATIC ${sources})
target_compile_features(devs_engine PUBLIC cxx_std_20)
target_include_directories(devs_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(devs_engine SYSTEM PRIVATE ${Boost_INCLUDE_DIRS} ${PCG_INCLUDE_DIR})
set_source_files_properties(devs/hybrid/stiff_solver.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)
set_source_files_properties(devs/hybrid/explicit_solver.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
set_source_files_properties(devs/hybrid/small_explicit_solver.cpp PROPERTIES COMPILE_OPTIONS
                            "$<$<CONFIG:Release>:-O3>;-fno-tree-vectorize;-fno-tree-slp-vectorize")
# Fused multiply-add would make results depend on the processor.
target_compile_options(devs_engine PUBLIC -ffp-contract=off)
