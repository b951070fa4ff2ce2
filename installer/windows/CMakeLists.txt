# A Windows program either has a console or has none. Terminals and editors start ontoscope.exe, which has; shortcuts
# start ontoscopew.exe, the same program without.
enable_language(RC)
configure_file(ontoscope.rc.in ontoscope.rc @ONLY)
add_library(ontoscope_icon OBJECT "${CMAKE_CURRENT_BINARY_DIR}/ontoscope.rc")

add_executable(ontoscopew WIN32 "${PROJECT_SOURCE_DIR}/app/main.cpp")
get_target_property(libraries ontoscope LINK_LIBRARIES)
get_source_file_property(definitions "${PROJECT_SOURCE_DIR}/app/main.cpp" TARGET_DIRECTORY ontoscope COMPILE_DEFINITIONS)
target_compile_definitions(ontoscopew PRIVATE ${definitions})
target_link_libraries(ontoscopew PRIVATE ${libraries} ontoscope_icon)
# MinGW starts a windowed program at main() without Qt's help.
set_target_properties(ontoscopew PROPERTIES qt_no_entrypoint ON)
add_dependencies(ontoscope_installable ontoscopew)
install(TARGETS ontoscopew)

ontoscope_install_runtime()
