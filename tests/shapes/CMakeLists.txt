hitbox_tests(shapes hitbox_shapes)
