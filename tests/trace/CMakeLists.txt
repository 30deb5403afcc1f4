hitbox_tests(trace hitbox_pairs)
