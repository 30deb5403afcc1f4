hitbox_module(checker USES hitbox_geometry hitbox_base PRIVATE dep::json)
