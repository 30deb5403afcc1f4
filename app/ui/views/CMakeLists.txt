hitbox_module(views USES hitbox_workbench)
