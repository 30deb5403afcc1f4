hitbox_module(shell USES hitbox_desk PRIVATE dep::json)
