hitbox_module(world USES hitbox_pairs)
