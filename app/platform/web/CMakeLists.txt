file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(hitbox_platform PRIVATE ${sources})

set(HITBOX_WEB_COURSE "" CACHE PATH "A folder of lessons that replaces the built-in course in the page")

# hitbox_web_page(TARGET): links an executable for the browser, and packs it into TARGET.html.
function(hitbox_web_page target)
    target_link_options(${target} PRIVATE --bind -sENVIRONMENT=web -sMODULARIZE=1 -sEXPORT_NAME=startProgram
        -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sFILESYSTEM=0)
    add_custom_target(${target}_page ALL
        COMMAND ${HITBOX_PYTHON} ${PROJECT_SOURCE_DIR}/cmake/pack_page.py --program $<TARGET_FILE:${target}>
            --licences ${HITBOX_LICENCES_FILE} --course=${HITBOX_WEB_COURSE} --output ${PROJECT_BINARY_DIR}/${target}.html
        DEPENDS ${target} COMMENT "Packing ${target}.html" VERBATIM)
endfunction()
