add_test(NAME window COMMAND ${HITBOX_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_window.py -v)
set_tests_properties(window PROPERTIES LABELS window ENVIRONMENT "HITBOX=$<TARGET_FILE:hitbox>")
