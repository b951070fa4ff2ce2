# What every target of ours is compiled with.
add_library(ontoscope_settings INTERFACE)
target_include_directories(ontoscope_settings INTERFACE "${PROJECT_SOURCE_DIR}")
if(MSVC)
    target_compile_options(ontoscope_settings INTERFACE /W4 /utf-8)
else()
    target_compile_options(ontoscope_settings INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
endif()

# Runs moc everywhere without compiling anything, which is all that clang-tidy needs.
add_custom_target(ontoscope_moc)

function(ontoscope_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    add_dependencies(ontoscope_moc ${target}_autogen)
    # CMake does not rerun moc when a glob finds a new file. Without the stamp it does, for changed files only.
    file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
endfunction()

# ontoscope_find_sources(RESULT FOLDER [EXCLUDE_REGEX]): the C++ files below FOLDER, relative to the current folder.
function(ontoscope_find_sources result folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cpp" "${folder}/*.h")
    if(ARGC GREATER 2)
        list(FILTER files EXCLUDE REGEX "${ARGV2}")
    endif()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# ontoscope_add_layer(NAME FOLDER folder [EXCLUDE regex] [MOC] [PUBLIC library...] [PRIVATE library...])
# Makes the static library ontoscope_NAME from every C++ file below the folder.
function(ontoscope_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer MOC "FOLDER;EXCLUDE" "PUBLIC;PRIVATE")
    ontoscope_find_sources(sources "${layer_FOLDER}" ${layer_EXCLUDE})
    add_library(ontoscope_${name} STATIC ${sources})
    target_link_libraries(ontoscope_${name} PUBLIC ontoscope_settings ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    ontoscope_use_unity(ontoscope_${name} "^[.]/([^/]+/)?([^/]+/)?")
    if(layer_MOC)
        ontoscope_use_moc(ontoscope_${name})
    endif()
endfunction()
