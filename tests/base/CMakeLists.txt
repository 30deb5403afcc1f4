hitbox_tests(base hitbox_base)
