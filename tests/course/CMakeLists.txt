hitbox_tests(course hitbox_course)
