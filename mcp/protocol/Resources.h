#pragma once

#include "mcp/tools/Call.h"

namespace ontoscope::mcp {

inline constexpr std::string_view statusUri = "lsp-status:///";
inline constexpr std::string_view staleUri = "lsp-references://stale";
inline constexpr std::string_view diagnosticsScheme = "lsp-diagnostics:";

Json resourceList();
Json resourceTemplateList();
/// Whether the URI has the form of one of them; it may still name nothing.
bool isResourceUri(const std::string& uri);

struct ResourceText {
    std::string text;
    const char* mimeType = "application/json";
};

/// The error says why there is none.
std::expected<ResourceText, std::string> readResource(const Caller& caller, const std::string& uri);
/// Its text, or the error's: whichever it is, a subscriber hears when it changes.
std::string resourceState(const Caller& caller, const std::string& uri);

} // namespace ontoscope::mcp
