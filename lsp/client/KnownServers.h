#pragma once

#include <span>
#include <string_view>

// The data on languages and their servers. A list is a string, with spaces between its items.
namespace ontoscope::lsp::client {

struct KnownLanguage {
    std::string_view id;
    std::string_view displayName;
    std::string_view extensions;
    /// Command lines in the order of preference, with `|` between them. Empty if it shares another language's.
    std::string_view commands;
    std::string_view installation; ///< Completes "Install it …".
    std::string_view sharesServerOf {};
    std::string_view otherNames {};
    std::string_view fileNames {};
};

std::span<const KnownLanguage> knownLanguages();

/// The protocol's `languageId` for a file of a language.
std::string_view protocolLanguageId(std::string_view language, std::string_view extension);

/// What a program needs from its client, however the user came to name it.
struct ServerProfile {
    std::string_view program;
    std::string_view initializationOptions = "{}";
    std::string_view settings = "{}";
    /// It pushes other diagnostics than those that can be pulled, so both count.
    bool pushesBesidePull = false;
};

/// By the program's name without folder and extension. An unknown one gets the defaults.
ServerProfile profileOf(std::string_view program);

} // namespace ontoscope::lsp::client
