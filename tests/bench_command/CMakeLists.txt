# A program on the engine alone, from the C++ that `devs generate` writes.
set(model ${PROJECT_SOURCE_DIR}/tests/models/tandem.devs)
set(written main.cpp experiments.cpp classes/Source.cpp classes/Station.cpp classes/Sink.cpp classes/Tandem.cpp)
list(TRANSFORM written PREPEND ${CMAKE_CURRENT_BINARY_DIR}/tandem/)
add_custom_command(OUTPUT ${written} COMMAND devs generate ${model} --out tandem DEPENDS devs ${model})
add_executable(tandem_program EXCLUDE_FROM_ALL ${written})
target_include_directories(tandem_program PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tandem)
target_compile_definitions(tandem_program PRIVATE _GLIBCXX_ASSERTIONS)
target_link_libraries(tandem_program PRIVATE devs_engine)

devs_benchmark(command SOURCES command_bench.cpp LIBRARIES devs_bench_support)
target_compile_definitions(bench_command PRIVATE DEVS_TANDEM_PROGRAM="$<TARGET_FILE:tandem_program>")
add_dependencies(bench_command tandem_program)
