hitbox_module(scene USES hitbox_pairs)
