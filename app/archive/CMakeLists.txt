hitbox_module(archive USES hitbox_base PRIVATE dep::minizip dep::utf8proc)
