# Of the ImGui builds, only Debian's library has the GLFW backend.
if(NOT HITBOX_IMGUI_SUITE)
    add_executable(bare-window bare_window.cpp)
    target_link_libraries(bare-window PRIVATE hitbox_options dep::imgui dep::glfw dep::glad)
endif()
