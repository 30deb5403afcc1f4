hitbox_module(pairs USES hitbox_sketch dep::json)

# A folder for each test, and common/ for what several share.
file(GLOB tests CONFIGURE_DEPENDS */*.cpp)
target_sources(hitbox_pairs PRIVATE ${tests})
