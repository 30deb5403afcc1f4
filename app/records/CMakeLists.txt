hitbox_module(records USES hitbox_figure PRIVATE dep::json)
