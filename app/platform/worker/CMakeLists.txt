include(${PROJECT_SOURCE_DIR}/third_party/javascriptcore.cmake)
find_package(Threads REQUIRED)

add_executable(hitbox-worker worker_main.cpp script_engine.cpp watchdog.cpp)
target_link_libraries(hitbox-worker PRIVATE hitbox_options dep::javascriptcore Threads::Threads)
install(TARGETS hitbox-worker RUNTIME DESTINATION libexec/hitbox)

add_library(hitbox_process_worker STATIC process_worker.cpp)
target_link_libraries(hitbox_process_worker PUBLIC hitbox_options hitbox_base)
add_dependencies(hitbox_process_worker hitbox-worker)
