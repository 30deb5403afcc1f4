# Sets HITBOX_LICENCES_FILE: the notices of all that is compiled or built into the program, from the copyright files
# of the Debian packages that supplied it. Shared libraries come with their own.
set(packages fonts-inter fonts-jetbrains-mono libimgui-dev libstb-dev libfmt-dev nlohmann-json3-dev libboost-dev libtomlplusplus-dev
    node-babel7)
if(EMSCRIPTEN)
    list(APPEND packages libmd4c-dev libutf8proc-dev libspng-dev zlib1g-dev libminizip-dev emscripten)
else()
    list(APPEND packages libcli11-dev python3-glad)
endif()
list(TRANSFORM packages REPLACE ".+" "/usr/share/doc/\\0/copyright" OUTPUT_VARIABLE notices)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE text)
string(PREPEND text "======== Hitbox\n\n")
foreach(notice ${notices} /usr/share/common-licenses/Apache-2.0)
    if(EXISTS ${notice})
        file(READ ${notice} part)
        string(APPEND text "\n======== ${notice}\n\n${part}")
    else()
        message(WARNING "${notice} is missing: add that notice yourself before you pass this build on")
    endif()
endforeach()

set(HITBOX_LICENCES_FILE ${PROJECT_BINARY_DIR}/licences.txt)
file(WRITE ${HITBOX_LICENCES_FILE} "${text}")
