hitbox_tests(records hitbox_records)
