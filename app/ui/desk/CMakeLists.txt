hitbox_module(desk USES hitbox_views hitbox_classroom)
