hitbox_tests(classroom hitbox_classroom hitbox_archive hitbox_process_worker dep::json)
target_compile_definitions(classroom_tests PRIVATE HITBOX_WORKER="$<TARGET_FILE:hitbox-worker>")

add_executable(class_benchmark ${PROJECT_SOURCE_DIR}/tests/benchmarks/class_benchmark.cpp)
target_include_directories(class_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(class_benchmark PRIVATE hitbox_classroom hitbox_archive)
