hitbox_module(games USES hitbox_scene)
