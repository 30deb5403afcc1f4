hitbox_module(toolkit USES hitbox_platform hitbox_sketch)
