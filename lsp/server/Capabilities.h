#pragma once

#include "lsp/rpc/Json.h"
#include "ontology/model/SourceText.h"

namespace ontoscope::lsp {

using rpc::Json;

/// What `initialize` says of the editor. Whatever is missing or mistyped there counts as unsupported.
struct ClientSettings {
    std::vector<std::string> rootUris;
    ColumnUnit columnUnit = ColumnUnit::Utf16;
    bool exactOnly = false;

    bool showsProgress = false;
    bool watchesFiles = false;
    bool pullsDiagnostics = false;
    bool takesSymbolTrees = false;
    bool takesLinks = false;
    bool takesMarkdown = false;
    bool takesSnippets = false;
    bool takesLabelOffsets = false;
    bool takesVersionedEdits = false;
    bool movesFiles = false;
    /// The requests that make it ask again for what it shows.
    std::vector<std::string> refreshMethods;
    std::string explorerProgram; ///< As in ServerOptions.
};

ClientSettings readClientSettings(const Json& initializeParams);

Json serverCapabilities(const ClientSettings& client);

} // namespace ontoscope::lsp
