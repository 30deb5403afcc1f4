hitbox_tests(engines hitbox_scene)
