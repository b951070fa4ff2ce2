#pragma once

#include "ontology/model/FileFacts.h"

#include <optional>

namespace ontoscope {

/// Turns facts into bytes and back, exactly. The bytes mean something only to a build with the same factsVersion().
class FactsCodec {
public:
    static void append(std::string& bytes, const FileFacts& facts);
    /// Safe on any bytes, but the facts are sound only if append() wrote them, or if they pass FactsValidator.
    static std::optional<FileFacts> decode(std::string_view bytes);

private:
    /// Calls `visit` with each array of records.
    static void visitTables(auto& facts, auto visit);
};

/// A hash of the grammars and of all the code that shapes facts. The build generates its definition.
std::string_view factsVersion();

} // namespace ontoscope
