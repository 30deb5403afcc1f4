include(${PROJECT_SOURCE_DIR}/third_party/javascriptcore.cmake)
include(${PROJECT_SOURCE_DIR}/third_party/seccomp.cmake)
find_package(Threads REQUIRED)

add_library(hitbox_confinement STATIC confinement.cpp)
target_link_libraries(hitbox_confinement PUBLIC hitbox_options dep::seccomp)

add_executable(hitbox-worker worker_main.cpp channel.cpp python_engine.cpp script_engine.cpp watchdog.cpp)
hitbox_embed(hitbox-worker pythonStartFiles ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/python_start.py)
target_link_libraries(hitbox-worker PRIVATE hitbox_confinement dep::javascriptcore Threads::Threads)
install(TARGETS hitbox-worker RUNTIME DESTINATION libexec/hitbox)

add_library(hitbox_process_worker STATIC process_worker.cpp)
target_link_libraries(hitbox_process_worker PUBLIC hitbox_options hitbox_base)
add_dependencies(hitbox_process_worker hitbox-worker)
