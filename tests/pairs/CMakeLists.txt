find_library(HITBOX_BOX2D box2d REQUIRED)
hitbox_tests(pairs hitbox_world hitbox_process_worker ${HITBOX_BOX2D})
target_compile_definitions(pairs_tests PRIVATE HITBOX_WORKER="$<TARGET_FILE:hitbox-worker>"
    HITBOX_PYTHON="${HITBOX_PYTHON}" HITBOX_COMPILER="${CMAKE_CXX_COMPILER}")
