hitbox_tests(platform hitbox_platform)

add_test(NAME platform.desktop COMMAND ${HITBOX_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_desktop.py -v)
set_tests_properties(platform.desktop PROPERTIES LABELS window ENVIRONMENT HITBOX_PROGRAM=$<TARGET_FILE:hitbox>)
