hitbox_module(shell USES hitbox_views PRIVATE dep::json)
