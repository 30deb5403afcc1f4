hitbox_module(platform USES hitbox_base hitbox_geometry dep::imgui)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/worker/CMakeLists.txt)
    add_subdirectory(worker)
endif()
