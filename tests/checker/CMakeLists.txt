hitbox_tests(checker hitbox_checker hitbox_process_worker hitbox_confinement dep::json)
target_compile_definitions(checker_tests PRIVATE HITBOX_WORKER="$<TARGET_FILE:hitbox-worker>")

# Beside hitbox-worker, which it finds as hitbox does.
add_executable(checker_benchmark ${PROJECT_SOURCE_DIR}/tests/benchmarks/checker_benchmark.cpp)
target_link_libraries(checker_benchmark PRIVATE hitbox_checker hitbox_process_worker)

add_test(NAME stand_ins COMMAND ${HITBOX_PYTHON} -B -m unittest discover -v -s ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(stand_ins PROPERTIES LABELS scripts)
