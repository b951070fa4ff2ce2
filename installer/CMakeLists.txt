include(GNUInstallDirs)

# Libraries are not copied: the installed program uses them where the build found them.
# The build uses the same search path, since CMake would pad another with empty entries, which mean the current folder.
set_target_properties(ontoscope PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS ontoscope)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/ontoscope")

if(ONTOSCOPE_EXPLORER AND UNIX AND NOT APPLE)
    install(FILES ontoscope.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/ontoscope.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()
