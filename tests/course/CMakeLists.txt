hitbox_tests(course hitbox_course hitbox_process_worker)
target_compile_definitions(course_tests PRIVATE HITBOX_WORKER="$<TARGET_FILE:hitbox-worker>")
add_dependencies(course_tests hitbox-worker)
