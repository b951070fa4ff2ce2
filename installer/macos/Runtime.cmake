# Turns the installation into Ontoscope.app. macdeployqt copies Qt, its plugins and the other libraries.
set(contents "${QT_DEPLOY_PREFIX}/Ontoscope.app/Contents")
file(MAKE_DIRECTORY "${contents}/MacOS" "${contents}/Resources")
file(RENAME "${QT_DEPLOY_PREFIX}/bin/ontoscope" "${contents}/MacOS/ontoscope")
file(RENAME "${QT_DEPLOY_PREFIX}/share" "${contents}/Resources/share")
file(RENAME "${QT_DEPLOY_PREFIX}/lib/ontoscope/languages" "${contents}/Resources/languages")
file(REMOVE_RECURSE "${QT_DEPLOY_PREFIX}/lib")
file(INSTALL "@CMAKE_CURRENT_BINARY_DIR@/Info.plist" DESTINATION "${contents}")
file(INSTALL "@CMAKE_CURRENT_SOURCE_DIR@/ontoscope.icns" DESTINATION "${contents}/Resources")
file(INSTALL @qtCatalogues@ DESTINATION "${contents}/Resources/translations")

qt6_deploy_runtime_dependencies(EXECUTABLE Ontoscope.app NO_APP_STORE_COMPLIANCE)
qt6_deploy_qt_conf("${contents}/Resources/qt.conf" PLUGINS_DIR PlugIns TRANSLATIONS_DIR Resources/translations)
