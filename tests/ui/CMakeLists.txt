hitbox_tests(ui hitbox_shell dep::json)
target_compile_definitions(ui_tests PRIVATE HITBOX_WORKER="$<TARGET_FILE:hitbox-worker>")

find_package(benchmark REQUIRED)
add_executable(frame_benchmark ${PROJECT_SOURCE_DIR}/tests/benchmarks/frame_benchmark.cpp)
target_include_directories(frame_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(frame_benchmark PRIVATE HITBOX_WORKER="$<TARGET_FILE:hitbox-worker>")
target_link_libraries(frame_benchmark PRIVATE hitbox_shell dep::json benchmark::benchmark)
