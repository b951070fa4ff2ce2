#pragma once

#include <filesystem>

// Converts between the engine's UTF-8 paths and the standard library's, whose narrow strings differ on Windows.
namespace ontoscope {

inline std::filesystem::path nativePath(std::string_view path)
{
    return std::u8string(path.begin(), path.end());
}

inline std::string enginePath(const std::filesystem::path& path)
{
    const std::u8string text = path.generic_u8string();
    return { text.begin(), text.end() };
}

} // namespace ontoscope
