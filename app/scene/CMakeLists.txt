hitbox_module(scene USES hitbox_image hitbox_world)
