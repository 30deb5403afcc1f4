hitbox_module(shapes USES hitbox_geometry hitbox_base)
