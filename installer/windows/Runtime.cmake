# windeployqt copies Qt and its plugins, and CMake then finds every other library that any of them needs.
cmake_policy(VERSION 3.25)

set(bin "${QT_DEPLOY_PREFIX}/bin")
qt6_deploy_runtime_dependencies(EXECUTABLE bin/ontoscope.exe PLUGINS_DIR plugins GENERATE_QT_CONF NO_TRANSLATIONS
    NO_COMPILER_RUNTIME DEPLOY_TOOL_OPTIONS --no-opengl-sw --no-system-d3d-compiler --skip-plugin-types tls,generic)
file(INSTALL @qtCatalogues@ DESTINATION "${QT_DEPLOY_PREFIX}/translations")

cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST folders)
file(GLOB_RECURSE plugins "${QT_DEPLOY_PREFIX}/plugins/*.dll")
# A library that is both in bin and on PATH counts as a conflict, and needs no copy.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${bin}/ontoscope.exe" MODULES ${plugins} DIRECTORIES ${folders}
    PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[/\\\\][Ss]ystem32[/\\\\]"
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX alreadyCopied)
file(INSTALL ${libraries} DESTINATION "${bin}")
