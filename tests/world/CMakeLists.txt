hitbox_tests(world hitbox_scene)
