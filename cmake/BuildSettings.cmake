set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# moc reads only its own target's sources, so it need not wait for the libraries below to be linked.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# The folder that checkouts share for downloads and compiler output; scripts/lib/setup.sh names the same one.
if(DEFINED ENV{ONTOSCOPE_BUILD_CACHE})
    set(sharedFolder "$ENV{ONTOSCOPE_BUILD_CACHE}")
else()
    set(sharedFolder "${PROJECT_BINARY_DIR}/cache")
endif()
set(ONTOSCOPE_BUILD_CACHE "${sharedFolder}" CACHE PATH "Where grammars are downloaded and compiler output is cached")

find_program(ONTOSCOPE_CCACHE ccache)
if(ONTOSCOPE_CCACHE)
    # Paths are hashed relative to the checkout, so checkouts in different places share results.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${ONTOSCOPE_CCACHE}" "cache_dir=${ONTOSCOPE_BUILD_CACHE}/ccache" "base_dir=${PROJECT_SOURCE_DIR}"
        hash_dir=false depend_mode=true sloppiness=include_file_mtime,include_file_ctime,locale)
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

find_program(ONTOSCOPE_MOLD mold)
if(ONTOSCOPE_MOLD AND LINUX)
    cmake_path(GET ONTOSCOPE_MOLD PARENT_PATH moldFolder)
    add_link_options(-fuse-ld=mold "-B${moldFolder}")
endif()

if(MINGW)
    # A unity build has more sections than an ordinary object file can hold, and windows.h claims many common names.
    add_compile_options(-Wa,-mbig-obj)
    add_compile_definitions(WIN32_LEAN_AND_MEAN NOGDI)
endif()
