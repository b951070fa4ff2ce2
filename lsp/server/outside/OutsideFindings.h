#pragma once

#include "engine/providers/Provided.h"
#include "lsp/server/Wire.h"

namespace ontoscope::lsp {

/// What outside servers last said of the open documents. Only the worker may call it.
class OutsideFindings {
public:
    /// `text` is what the server judged.
    void set(const std::string& path, SourceText text, std::vector<SourcedDiagnostic> diagnostics);
    void forget(const std::string& path) { m_judged.erase(path); }
    bool has(const std::string& path) const { return m_judged.contains(path); }

    /// A document's diagnostics: the servers', and those of the engine's that describe another fault.
    Json mergedWith(const Wire& wire, const std::string& path, std::span<const Diagnostic> builtIn) const;

private:
    struct Judged {
        SourceText text;
        std::vector<SourcedDiagnostic> diagnostics;
    };

    static std::vector<SourcedDiagnostic> carriedTo(const SourceText& now, const Judged& judged);

    std::map<std::string, Judged> m_judged;
};

} // namespace ontoscope::lsp
