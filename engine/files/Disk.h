#pragma once

#include <string>
#include <string_view>

// Paths on disk. The engine spells them in UTF-8, absolute and clean, with `/`.
namespace ontoscope {

/// The engine's spelling of a path that a user or a client gave. Links are not resolved.
std::string absolutePath(std::string_view path);
bool isFolder(std::string_view path);
bool existsOnDisk(std::string_view path);

/// The folder to open for a file: the nearest one above it with an `.ontoscope.toml` or a repository, else the
/// outermost of a run of folders with manifests. Empty if the file belongs to no project.
std::string projectRootFor(std::string_view file);

} // namespace ontoscope
