hitbox_module(figure USES hitbox_scene)
