hitbox_module(course USES hitbox_games hitbox_records hitbox_checker PRIVATE dep::md4c)

set(lessons ${PROJECT_SOURCE_DIR}/lessons)
file(GLOB course CONFIGURE_DEPENDS ${lessons}/*.md ${lessons}/course.toml)
hitbox_embed(hitbox_course builtInCourseFiles ${lessons} ${course})
hitbox_embed(hitbox_course builtInGalleryFiles ${lessons} ${lessons}/gallery/corner-cases.toml
    ${lessons}/gallery/worlds.toml)
file(GLOB plans CONFIGURE_DEPENDS ${lessons}/plans/*.toml)
hitbox_embed(hitbox_course builtInPlanFiles ${lessons}/plans ${plans})
file(GLOB example CONFIGURE_DEPENDS ${lessons}/example/*)
hitbox_embed(hitbox_course exampleCourseFiles ${lessons}/example ${example})
hitbox_embed(hitbox_course handoutStyleFiles ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/handout.css)
hitbox_embed(hitbox_course fileRuleFiles ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/file_rule.txt)
