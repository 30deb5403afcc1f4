add_executable(hitbox main.cpp)
target_link_libraries(hitbox PRIVATE hitbox_shell)
hitbox_web_page(hitbox)
