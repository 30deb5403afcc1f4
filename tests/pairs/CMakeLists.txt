hitbox_tests(pairs hitbox_pairs hitbox_process_worker)
target_compile_definitions(pairs_tests PRIVATE HITBOX_WORKER="$<TARGET_FILE:hitbox-worker>"
    HITBOX_PYTHON="${HITBOX_PYTHON}" HITBOX_COMPILER="${CMAKE_CXX_COMPILER}")
