hitbox_module(platform USES hitbox_image dep::imgui PRIVATE dep::stb)
hitbox_embed(hitbox_platform embeddedFonts / ${HITBOX_FONT_FILES})

if(EMSCRIPTEN)
    add_subdirectory(web)
else()
    add_subdirectory(worker)
    add_subdirectory(desktop)
endif()
