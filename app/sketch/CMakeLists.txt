hitbox_module(sketch USES hitbox_shapes hitbox_trace)
