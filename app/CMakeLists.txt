ontoscope_add_layer(commands FOLDER . EXCLUDE "^explorer/|^main\\.cpp$"
    PUBLIC ontoscope_engine ontoscope_host ontoscope_lsp ontoscope_lsp_client ontoscope_mcp CLI11::CLI11)

add_executable(ontoscope main.cpp)
target_link_libraries(ontoscope PRIVATE ontoscope_commands)
set_property(SOURCE main.cpp APPEND PROPERTY COMPILE_DEFINITIONS "ONTOSCOPE_VERSION=\"${PROJECT_VERSION}\"")

if(ONTOSCOPE_EXPLORER)
    ontoscope_add_layer(explorer FOLDER explorer MOC PUBLIC ontoscope_views Qt6::Network)
    target_link_libraries(ontoscope PRIVATE ontoscope_explorer)
    set_property(SOURCE main.cpp APPEND PROPERTY COMPILE_DEFINITIONS ONTOSCOPE_EXPLORER)

    # resources/icons/app.svg becomes ":/icons/app.svg".
    file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*")
    if(resources)
        qt_add_resources(ontoscope_explorer resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})
    endif()
endif()
