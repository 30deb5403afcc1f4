hitbox_module(crowd USES hitbox_geometry)
