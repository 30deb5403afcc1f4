hitbox_tests(crowd hitbox_crowd hitbox_base)
