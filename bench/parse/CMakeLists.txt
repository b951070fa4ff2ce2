# With tree-sitter's runtime as it comes, which the linker takes before our tuned one.
get_target_property(runtime ontoscope_grammars RUNTIME_FOLDER)
add_executable(bare_parse EXCLUDE_FROM_ALL BareParse.cpp "${runtime}/src/lib.c")
set_source_files_properties("${runtime}/src/lib.c" PROPERTIES
    INCLUDE_DIRECTORIES "${runtime}/src" COMPILE_OPTIONS "-O2;-DNDEBUG;-w")
target_link_libraries(bare_parse PRIVATE ontoscope_settings ontoscope_grammars Threads::Threads)
