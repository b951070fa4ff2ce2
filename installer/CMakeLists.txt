# `cmake --install` installs the program, which then uses its libraries where the build found them. Following it with
# `--component runtime` makes that installation self-contained; each system's folder here says how.
include(GNUInstallDirs)

# The build uses the same search path, since CMake would pad another with empty entries, which mean the current folder.
set_target_properties(ontoscope PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS ontoscope)

# Builds all that is installed, and no tests.
add_custom_target(ontoscope_installable ALL)
add_dependencies(ontoscope_installable ontoscope)

set(documents "${CMAKE_INSTALL_DATADIR}/doc/ontoscope")
install(FILES ../LICENSE ../README.md ../CONTRIBUTING.md DESTINATION "${documents}")
install(DIRECTORY ../docs DESTINATION "${documents}")
get_target_property(licensedFolders ontoscope_grammars LICENSED_FOLDERS)
foreach(folder IN LISTS licensedFolders)
    cmake_path(GET folder FILENAME name)
    install(FILES "${folder}/LICENSE" DESTINATION "${documents}/licenses/${name}")
endforeach()

# Installs what `ontoscope generate FORMAT` prints.
function(ontoscope_install_generated format folder name)
    set(file "${CMAKE_CURRENT_BINARY_DIR}/generated.${format}")
    add_custom_command(OUTPUT "${file}" COMMAND ontoscope generate ${format} > "${file}" DEPENDS ontoscope VERBATIM)
    target_sources(ontoscope_installable PRIVATE "${file}")
    install(FILES "${file}" DESTINATION "${folder}" RENAME "${name}")
endfunction()

if(UNIX)
    ontoscope_install_generated(man "${CMAKE_INSTALL_MANDIR}/man1" ontoscope.1)
    ontoscope_install_generated(bash "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" ontoscope)
    ontoscope_install_generated(zsh "${CMAKE_INSTALL_DATADIR}/zsh/site-functions" _ontoscope)
    ontoscope_install_generated(fish "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d" ontoscope.fish)
endif()

if(NOT ONTOSCOPE_EXPLORER)
    return()
endif()

# Qt's own texts, such as the buttons of dialogs, in each language that the program has.
file(GLOB qtCatalogues CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/translations" ../translations/ontoscope_*.ts)
list(TRANSFORM qtCatalogues REPLACE "^ontoscope_(.*)[.]ts$" "qtbase_\\1.qm")
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}" OUTPUT_VARIABLE qtTranslations)
list(TRANSFORM qtCatalogues PREPEND "${qtTranslations}/")

# Adds Runtime.cmake of the current folder, with @variables@ and generator expressions filled in, to the component.
function(ontoscope_install_runtime)
    file(READ Runtime.cmake template)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Runtime.cmake)
    string(CONFIGURE "${template}" content @ONLY)
    # Not qt_generate_deploy_script, which is a macro and would expand the variables of the script now.
    qt6_generate_deploy_script(TARGET ontoscope OUTPUT_SCRIPT script CONTENT "${content}")
    install(SCRIPT "${script}" COMPONENT runtime EXCLUDE_FROM_ALL)
endfunction()

if(WIN32)
    add_subdirectory(windows)
elseif(APPLE)
    add_subdirectory(macos)
else()
    add_subdirectory(linux)
endif()
