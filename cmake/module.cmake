# The options that all of Hitbox's own code shares.
add_library(hitbox_options INTERFACE)
target_include_directories(hitbox_options INTERFACE ${PROJECT_SOURCE_DIR}/app)
# A fused multiply-add rounds once where JavaScript rounds twice, which would change verdicts at a boundary.
target_compile_options(hitbox_options INTERFACE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
    -Wno-missing-field-initializers $<$<BOOL:${HITBOX_WERROR}>:-Werror>)
# In a unity build GCC takes every source for a header, and objects to its anonymous namespace.
target_compile_options(hitbox_options INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)

# hitbox_module(NAME [USES target...] [PRIVATE target...]): the library hitbox_NAME, from this folder's sources.
function(hitbox_module name)
    cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_library(hitbox_${name} STATIC ${sources})
    target_link_libraries(hitbox_${name} PUBLIC hitbox_options ${ARG_USES} PRIVATE ${ARG_PRIVATE})
endfunction()

find_program(HITBOX_PYTHON python3 HINTS /usr/bin REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# hitbox_embed(TARGET FUNCTION BASE FILE...): builds the files into TARGET, named relative to BASE.
# The target declares `std::span<const EmbeddedFile> FUNCTION();` itself (see base/embedded_file.h).
function(hitbox_embed target function base)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(OUTPUT ${output}
        COMMAND ${HITBOX_PYTHON} ${PROJECT_SOURCE_DIR}/cmake/embed.py ${output} ${function} ${base} ${ARGN}
        DEPENDS ${PROJECT_SOURCE_DIR}/cmake/embed.py ${ARGN}
        COMMENT "Embedding ${function}" VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
endfunction()

find_program(HITBOX_MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# hitbox_embed_translations(TARGET FUNCTION PO_FILE...): the same for .po files, compiled. They are left in the folder
# FUNCTION of the build too.
function(hitbox_embed_translations target function)
    set(folder ${PROJECT_BINARY_DIR}/${function})
    file(MAKE_DIRECTORY ${folder})
    set(compiled "")
    foreach(source ${ARGN})
        cmake_path(GET source STEM language)
        add_custom_command(OUTPUT ${folder}/${language}.mo
            COMMAND ${HITBOX_MSGFMT} --no-hash --output-file=${folder}/${language}.mo ${source}
            DEPENDS ${source} COMMENT "Compiling ${source}" VERBATIM)
        list(APPEND compiled ${folder}/${language}.mo)
    endforeach()
    hitbox_embed(${target} ${function} ${folder} ${compiled})
endfunction()

# hitbox_write_link_graph(FOLDER OUTPUT): for scripts/check_includes.py, a line for each target in or under FOLDER. Its
# name, its folder, what it links and what it passes on to its own users are parted by tabs.
function(hitbox_write_link_graph top output)
    set(lines "")
    get_directory_property(folders SUBDIRECTORIES)
    while(folders)
        list(POP_FRONT folders folder)
        cmake_path(IS_PREFIX top ${folder} inside)
        if(NOT inside)
            continue()
        endif()
        get_directory_property(below DIRECTORY ${folder} SUBDIRECTORIES)
        list(APPEND folders ${below})
        get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
        file(RELATIVE_PATH name ${top} ${folder})
        foreach(target ${targets})
            get_target_property(type ${target} TYPE)
            get_property(linked TARGET ${target} PROPERTY LINK_LIBRARIES)
            get_property(passed_on TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
            if(NOT type STREQUAL UTILITY)
                string(APPEND lines "${target}\t${name}\t${linked}\t${passed_on}\n")
            endif()
        endforeach()
    endwhile()
    file(WRITE ${output} "${lines}")
endfunction()
