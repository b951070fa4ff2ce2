#pragma once

#include <optional>
#include <string>
#include <string_view>

// Converts between `file:` URIs and the engine's paths.
namespace ontoscope {

/// A parameter, so that either system's rules can be tested on the other.
enum class PathStyle {
    Posix,
    Windows,
#ifdef _WIN32
    Native = Windows,
#else
    Native = Posix,
#endif
};

/// One path for every spelling of a URI: editors differ in what they escape and in the case of a drive's letter.
/// Nothing if the URI has another scheme.
std::optional<std::string> pathOfFileUri(std::string_view uri, PathStyle style = PathStyle::Native);

/// The same, but a URI that names no file, such as that of a buffer that was never saved, is its own path.
std::string pathOfUri(const std::string& uri);

/// `path` is absolute: `/home/a`, `C:/Users/a` or `//server/share/a`.
std::string fileUriOfPath(std::string_view path);

} // namespace ontoscope
