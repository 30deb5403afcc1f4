hitbox_tests(figure hitbox_figure)
