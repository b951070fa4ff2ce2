ontoscope_add_layer(engine FOLDER .
    PUBLIC ontoscope_ontology Qt6::Core Threads::Threads
    PRIVATE PkgConfig::libgit2 PkgConfig::libzip PkgConfig::xxhash PkgConfig::zstd SQLite::SQLite3)

# Graphviz's headers have names such as "types.h", so only the file that calls it sees their folder.
string(REGEX MATCH "^[0-9]+" graphvizMajor "${graphviz_VERSION}")
target_link_libraries(ontoscope_engine INTERFACE $<LINK_ONLY:PkgConfig::graphviz>)
list(TRANSFORM graphviz_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE graphvizOptions)
set_source_files_properties(graph/LayeredLayout.cpp PROPERTIES
    COMPILE_OPTIONS "${graphvizOptions}" COMPILE_DEFINITIONS GRAPHVIZ_MAJOR_VERSION=${graphvizMajor})
