hitbox_module(base USES dep::fmt)
