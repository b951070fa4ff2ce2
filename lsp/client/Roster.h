#pragma once

#include "engine/providers/Provider.h"
#include "lsp/client/ServerLaunch.h"

namespace ontoscope::lsp::client {

/// Which language a file is in, and which server a language has: the known ones, under the user's choices. A value.
class Roster {
public:
    /// The error says what is wrong with the choice.
    std::expected<void, std::string> choose(ServerChoice choice);

    /// Sorted.
    std::vector<std::string> languages() const;
    /// By its id, another name or an extension, in either case. Empty if there is none.
    std::string languageNamed(std::string_view name) const;
    std::string languageOf(std::string_view path) const;
    std::string protocolIdOf(std::string_view path) const;
    std::string displayName(const std::string& language) const;

    /// Languages with one owner share one running server.
    std::string ownerOf(const std::string& language) const;
    /// Looks on PATH; for a language without a choice, only if `detects`.
    ServerLaunch launchFor(const std::string& owner, bool detects) const;

private:
    std::string languageWithExtension(const std::string& extension) const;

    std::map<std::string, ServerChoice> m_choices; ///< By language.
};

} // namespace ontoscope::lsp::client
