# The bundle is assembled on installing, so that a build leaves a plain bin/ontoscope as on other systems.
configure_file(Info.plist.in Info.plist @ONLY)
target_link_options(ontoscope PRIVATE LINKER:-headerpad_max_install_names)
ontoscope_install_runtime()
