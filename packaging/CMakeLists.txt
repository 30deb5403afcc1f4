include(GNUInstallDirs)

# The program looks for its worker at ../libexec/hitbox, so these two folders are not configurable.
install(TARGETS hitbox RUNTIME DESTINATION bin)
install(FILES hitbox.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES hitbox.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${HITBOX_LICENCES_FILE} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hitbox RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hitbox OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hitbox)

configure_file(hitbox.1.in hitbox.1 @ONLY)
execute_process(COMMAND gzip -9 --no-name --force hitbox.1 WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
    COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hitbox.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hitbox)
set(CPACK_PACKAGE_CONTACT "The Hitbox developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Hitbox is a course, a sandbox and two small games that show each step of the
collision tests for rectangles, circles and points while you move the shapes.
It also checks collision functions that learners write in JavaScript or Python.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded and Python is started at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, python3 (>= 3.11)")
include(CPack)
