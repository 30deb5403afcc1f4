hitbox_module(ui USES hitbox_course hitbox_platform PRIVATE dep::json)
