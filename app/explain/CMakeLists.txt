hitbox_module(explain USES hitbox_geometry hitbox_base PRIVATE dep::json)
