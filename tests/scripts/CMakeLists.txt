add_test(NAME scripts COMMAND ${HITBOX_PYTHON} -B -m unittest discover -v -s ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(scripts PROPERTIES LABELS scripts)
