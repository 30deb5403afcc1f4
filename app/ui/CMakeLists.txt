foreach(room toolkit workbench views shell)
    add_subdirectory(${room})
endforeach()
