find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(hitbox_platform PRIVATE ${sources})
target_link_libraries(hitbox_platform PUBLIC hitbox_process_worker PRIVATE dep::glfw dep::glad Threads::Threads)
