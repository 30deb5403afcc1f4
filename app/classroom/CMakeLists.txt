hitbox_module(classroom USES hitbox_course PRIVATE hitbox_archive dep::json dep::utf8proc)
hitbox_embed(hitbox_classroom feedbackStyleFiles ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/feedback.css)
