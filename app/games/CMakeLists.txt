hitbox_module(games USES hitbox_figure)

file(GLOB games CONFIGURE_DEPENDS */*.cpp)
target_sources(hitbox_games PRIVATE ${games})
