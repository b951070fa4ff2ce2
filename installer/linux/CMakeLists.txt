install(FILES ontoscope.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES org.ontoscope.Ontoscope.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/ontoscope.svg"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

# Unlike DT_RUNPATH, the program's DT_RPATH also serves its libraries and plugins.
target_link_options(ontoscope PRIVATE LINKER:--disable-new-dtags)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}" OUTPUT_VARIABLE qtPlugins)
ontoscope_install_runtime()
