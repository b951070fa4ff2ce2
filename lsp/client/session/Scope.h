#pragma once

#include "lsp/client/Roster.h"

namespace ontoscope::lsp::client {

/// The folders that a Python or TypeScript server is confined to: those that the user set or, in a large workspace, the
/// packages that were last asked about. Other servers know their modules' bounds, and are never confined.
class Scope {
public:
    static constexpr std::size_t largeWorkspaceFiles = 500;
    static constexpr std::size_t mostPackages = 4;

    /// Counts the language's files under the roots.
    Scope(const Roster& roster, const std::string& language, std::vector<std::string> roots);

    // Both say whether the folders have changed.
    bool fix(std::vector<std::string> folders);
    bool focusOn(const std::string& path);

    /// Empty for no confinement.
    const std::vector<std::string>& folders() const { return m_folders; }
    bool contains(const std::string& path) const;
    /// Whether the user has left the file out.
    bool excludes(const std::string& path) const { return m_isFixed && !contains(path); }
    /// The server's settings, with what confines it.
    Json confine(Json settings) const;

private:
    enum class Kind : std::uint8_t { None, Python, TypeScript };

    std::string packageOf(const std::string& path, const std::string& root) const;

    Kind m_kind = Kind::None;
    std::vector<std::string> m_roots;
    bool m_isLarge = false;
    bool m_isFixed = false;
    std::vector<std::string> m_folders;
};

} // namespace ontoscope::lsp::client
