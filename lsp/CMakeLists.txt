ontoscope_add_layer(rpc FOLDER rpc PUBLIC nlohmann_json::nlohmann_json Threads::Threads)

ontoscope_add_layer(lsp FOLDER . EXCLUDE "^rpc/" PUBLIC ontoscope_rpc ontoscope_engine)
