cmake_minimum_required(VERSION 3.25)
project(Ontoscope VERSION 0.1.0 LANGUAGES C CXX)

option(ONTOSCOPE_EXPLORER "Build the desktop explorer" ON)
option(BUILD_TESTING "Build the tests" ON)

include(cmake/BuildSettings.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Grammars.cmake)
include(cmake/Layers.cmake)

add_subdirectory(ontology)
add_subdirectory(engine)
add_subdirectory(lsp)
if(ONTOSCOPE_EXPLORER)
    add_subdirectory(views)
endif()
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
