cmake_minimum_required(VERSION 3.25)
project(Hitbox VERSION 1.0.0 DESCRIPTION "Learn 2D collision detection by dragging shapes" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(HITBOX_TESTS "Build the tests and benchmarks" ON)
option(HITBOX_WERROR "Treat warnings as errors" OFF)

include(cmake/module.cmake)
include(cmake/licences.cmake)
add_subdirectory(third_party)

set(entry_point cli)
if(EMSCRIPTEN)
    set(entry_point cli/web)
endif()

# Lowest first: a module may include only those that it links.
foreach(module base archive geometry crowd image shapes trace sketch pairs world scene figure games checker records course classroom authoring platform ui ${entry_point})
    if(EXISTS ${PROJECT_SOURCE_DIR}/app/${module}/CMakeLists.txt)
        add_subdirectory(app/${module})
    endif()
endforeach()
hitbox_write_link_graph(${PROJECT_SOURCE_DIR}/app ${PROJECT_BINARY_DIR}/link_graph.tsv)

if(NOT EMSCRIPTEN)
    add_subdirectory(packaging)
endif()

if(HITBOX_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
