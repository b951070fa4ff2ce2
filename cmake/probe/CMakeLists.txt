# Configures only where the system's compiler and libraries can build Ontoscope.
cmake_minimum_required(VERSION 3.25)
project(Probe LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(ONTOSCOPE_EXPLORER ON)
include(../Dependencies.cmake)

include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
    #include <expected>
    #include <format>
    #include <print>
    int main() { return std::expected<int, int>(0).transform([](int value) { return value; }).value(); }
]] hasModernLibrary)
if(NOT hasModernLibrary)
    message(FATAL_ERROR "The compiler's C++23 library is too old; GCC 14 or newer has what is needed.")
endif()
