hitbox_tests(explain hitbox_explain hitbox_process_worker)
target_compile_definitions(explain_tests PRIVATE HITBOX_WORKER="$<TARGET_FILE:hitbox-worker>"
    HITBOX_PYTHON="${HITBOX_PYTHON}" HITBOX_COMPILER="${CMAKE_CXX_COMPILER}")
