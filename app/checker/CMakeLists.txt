hitbox_module(checker USES hitbox_pairs PRIVATE dep::json)

target_sources(hitbox_checker PRIVATE javascript/harness.cpp)
# In the order in which they are joined into one script.
set(harness built_ins.js engine_state.js refusals.js console.js tree.js page.js syntax.js typescript.js own_calls.js outline.js
    rewrite.js probes.js recording.js
    program.js vectors.js p5.js stand_ins.js load.js catalogue.js kinds.js slanted_kinds.js numbers.js
    shapes.js instances.js layouts.js
    ways.js survey.js requests.js)
list(TRANSFORM harness PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/javascript/)
hitbox_embed(hitbox_checker harnessFiles ${CMAKE_CURRENT_SOURCE_DIR}/javascript ${harness})
hitbox_embed(hitbox_checker parserFiles / ${HITBOX_BABEL_PARSER})

target_sources(hitbox_checker PRIVATE python/harness.cpp python/wording.cpp)
# Each after those that it imports. The last makes modules of the others.
set(python_harness inert console pygame_rect pygame_vector pygame_module numpy_module turtle_module library syntax rewrite usage
    outline program habits kinds plain_shapes recording probes own_calls layouts instances ways calling survey answering start)
list(TRANSFORM python_harness REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/python/\\0.py")
hitbox_embed(hitbox_checker pythonHarnessFiles ${CMAKE_CURRENT_SOURCE_DIR}/python ${python_harness})
