file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hitbox ${sources})
target_compile_definitions(hitbox PRIVATE HITBOX_VERSION="${PROJECT_VERSION}")
target_link_libraries(hitbox PRIVATE hitbox_shell dep::cli11)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
