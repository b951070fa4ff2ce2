# Moves the installed program to lib/ontoscope, and puts beside it every library that it needs except the C library.
# The program's DT_RPATH finds them all, also for plugins, so no environment variable is set for children to inherit.
# Qt's own tool is not used for the libraries: it would take every plugin, with database drivers and OpenGL.
cmake_policy(VERSION 3.25)

set(home "${QT_DEPLOY_PREFIX}/lib/ontoscope")
set(program "$<TARGET_FILE:ontoscope>")
set(requiredPlugins platforms/libqxcb.so platforms/libqoffscreen.so iconengines/libqsvgicon.so imageformats/libqsvg.so)
set(optionalPlugins
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqwayland-generic.so
    platforms/libqwayland.so
    platformthemes/libqxdgdesktopportal.so
    wayland-decoration-client/libbradient.so
    wayland-shell-integration/libxdg-shell.so)
set(provided "^ld-linux" "^lib(c|dl|m|pthread|resolv|rt|util)[.]so")
set(origins "")

macro(copy_binary source destination)
    file(REAL_PATH "${source}" origin)
    configure_file("${origin}" "${destination}" COPYONLY NO_SOURCE_PERMISSIONS)
    file(RPATH_REMOVE FILE "${destination}")
    string(APPEND origins "${origin}\n")
endmacro()

macro(copy_dependencies kind binary)
    file(GET_RUNTIME_DEPENDENCIES ${kind} "${binary}" RESOLVED_DEPENDENCIES_VAR libraries PRE_EXCLUDE_REGEXES ${provided})
    foreach(library IN LISTS libraries)
        cmake_path(GET library FILENAME name)
        copy_binary("${library}" "${home}/${name}")
        string(REGEX REPLACE "[.+]" "[\\0]" pattern "${name}")
        list(APPEND provided "^${pattern}$")
    endforeach()
endmacro()

copy_dependencies(EXECUTABLES "${program}")
foreach(plugin IN LISTS requiredPlugins optionalPlugins)
    unset(found)
    find_file(found "${plugin}" PATHS "@qtPlugins@" ENV ONTOSCOPE_EXTRA_QT_PLUGINS NO_DEFAULT_PATH NO_CACHE)
    if(found)
        copy_binary("${found}" "${home}/plugins/${plugin}")
        copy_dependencies(MODULES "${found}")
    elseif(plugin IN_LIST requiredPlugins)
        message(FATAL_ERROR "Qt's plugin ${plugin} is not in @qtPlugins@")
    endif()
endforeach()

file(INSTALL @qtCatalogues@ DESTINATION "${home}/translations")
qt6_deploy_qt_conf("${home}/qt.conf" PREFIX .)

file(RENAME "${QT_DEPLOY_PREFIX}/bin/ontoscope" "${home}/ontoscope")
file(CREATE_LINK ../lib/ontoscope/ontoscope "${QT_DEPLOY_PREFIX}/bin/ontoscope" SYMBOLIC)
file(RPATH_SET FILE "${home}/ontoscope" NEW_RPATH "$ORIGIN")
file(WRITE "@PROJECT_BINARY_DIR@/bundled_files.txt" "${origins}")
