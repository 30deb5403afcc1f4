hitbox_tests(games hitbox_games)
