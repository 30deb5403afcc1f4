hitbox_tests(scene hitbox_scene)
