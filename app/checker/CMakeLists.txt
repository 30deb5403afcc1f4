hitbox_module(checker USES hitbox_pairs PRIVATE dep::json)

target_sources(hitbox_checker PRIVATE javascript/harness.cpp)
# In the order in which they are joined into one script.
set(harness built_ins.js engine_state.js refusals.js console.js tree.js page.js syntax.js typescript.js outline.js
    rewrite.js program.js vectors.js p5.js stand_ins.js load.js catalogue.js kinds.js shapes.js instances.js layouts.js
    ways.js survey.js requests.js)
list(TRANSFORM harness PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/javascript/)
hitbox_embed(hitbox_checker harnessFiles ${CMAKE_CURRENT_SOURCE_DIR}/javascript ${harness})
hitbox_embed(hitbox_checker parserFiles / ${HITBOX_BABEL_PARSER})
