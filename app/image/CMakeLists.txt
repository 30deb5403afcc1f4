hitbox_module(image USES hitbox_base hitbox_geometry PRIVATE dep::spng dep::boost)

set(lessons ${PROJECT_SOURCE_DIR}/lessons)
file(GLOB pictures CONFIGURE_DEPENDS ${lessons}/pictures/*.png)
hitbox_embed(hitbox_image builtInImageFiles ${lessons} ${pictures})
