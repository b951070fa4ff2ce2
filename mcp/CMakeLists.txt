ontoscope_add_layer(mcp FOLDER . PUBLIC ontoscope_rpc ontoscope_engine PRIVATE ontoscope_httplib tomlplusplus::tomlplusplus)

# The library's header is slow to compile, so its one user stays out of the units that change.
set_source_files_properties(transport/HttpListener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB skills CONFIGURE_DEPENDS skills/*/SKILL.md)
qt_add_resources(ontoscope_mcp skills PREFIX /skills BASE skills FILES ${skills})
