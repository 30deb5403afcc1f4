hitbox_module(checker USES hitbox_pairs PRIVATE dep::json)

# In the order in which they are joined into one script.
set(harness built_ins.js engine_state.js scanner.js source.js console.js p5.js load.js
    shapes.js layouts.js entry.js requests.js)
list(TRANSFORM harness PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/harness/)
hitbox_embed(hitbox_checker harnessFiles ${CMAKE_CURRENT_SOURCE_DIR}/harness ${harness})
