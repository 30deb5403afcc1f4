hitbox_module(authoring USES hitbox_course PRIVATE hitbox_archive dep::json)

set(folder ${PROJECT_SOURCE_DIR}/lessons/templates)
file(GLOB templates CONFIGURE_DEPENDS ${folder}/*.md)
hitbox_embed(hitbox_authoring pageTemplateFiles ${folder} ${templates})
