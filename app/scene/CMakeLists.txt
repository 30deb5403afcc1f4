hitbox_module(scene USES hitbox_crowd hitbox_image hitbox_world)
