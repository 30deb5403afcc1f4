hitbox_module(geometry)
