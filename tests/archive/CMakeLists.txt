hitbox_tests(archive hitbox_archive)
