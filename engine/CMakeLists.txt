ontoscope_add_layer(engine FOLDER .
    PUBLIC ontoscope_ontology Qt6::Core Threads::Threads
    PRIVATE PkgConfig::libgit2 PkgConfig::xxhash)
