foreach(room toolkit workbench views desk shell)
    add_subdirectory(${room})
endforeach()
