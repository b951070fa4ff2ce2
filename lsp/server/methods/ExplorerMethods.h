#pragma once

#include "lsp/server/Methods.h"

namespace ontoscope::lsp {

inline constexpr const char* showInExplorerKind = "source.showInOntoscope";

/// Adds "Show in Ontoscope" for the entity at the start of the request's range, if there is a screen to show it on.
void addShowInExplorer(const Query& query, Json& actions);

} // namespace ontoscope::lsp
