# Each ontoscope_LOCALE.ts here is built into the program. The target update_translations refreshes them from the source.
find_package(Qt6 6.8 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS "ontoscope_*.ts")
qt_add_lupdate(SOURCE_TARGETS ontoscope_views ontoscope_explorer TS_FILES ${catalogues}
    INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}" OPTIONS -locations none -no-obsolete)
qt_add_lrelease(TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)

file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
add_library(ontoscope_translations STATIC "${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp")
target_link_libraries(ontoscope_translations PRIVATE Qt6::Core)
qt_add_resources(ontoscope_translations translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
target_link_libraries(ontoscope_explorer PUBLIC ontoscope_translations)
