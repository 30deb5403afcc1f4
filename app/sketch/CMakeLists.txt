hitbox_module(sketch USES hitbox_image hitbox_shapes hitbox_trace)
