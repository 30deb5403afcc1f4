hitbox_tests(crowd hitbox_crowd hitbox_base)

find_package(benchmark REQUIRED)
find_package(box2d QUIET)
if(box2d_FOUND)
    add_executable(crowd_benchmark ${PROJECT_SOURCE_DIR}/tests/benchmarks/crowd_benchmark.cpp)
    target_link_libraries(crowd_benchmark PRIVATE hitbox_scene box2d::box2d benchmark::benchmark)
endif()
