add_test(NAME cli COMMAND ${HITBOX_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_cli.py -v)
set_tests_properties(cli PROPERTIES LABELS unit ENVIRONMENT "HITBOX=$<TARGET_FILE:hitbox>")
