#pragma once

#include "ontology/rules/Semantics.h"

namespace ontoscope {

/// What a language lets the diagnostics prove beyond lookup. The defaults prove nothing. Any thread may call it.
class Checks {
public:
    virtual ~Checks() = default;

    /// Whether every call of this function must suit its declared parameters.
    virtual bool fixesArgumentCount(Semantics&, Symbol /*function*/) const { return false; }
    /// Whether a second such declaration, of the same name, kind and shape in the same scope, is an error.
    virtual bool mustBeUnique(Semantics&, Symbol) const { return false; }
    /// Whether an import, a local or a private member may serve a purpose although nothing names it.
    virtual bool actsUnnamed(Semantics&, Symbol) const { return true; }
    /// Words that switch a test off, if they stand in its attributes or before its name.
    virtual std::vector<std::string_view> skipMarkers() const { return {}; }
};

/// The text from the decorators, annotations or attributes above a declaration up to the end of its name.
std::string_view headOf(const SourceFile& file, const Decl& decl);
/// Whether that text starts with one.
bool isDecorated(const SourceFile& file, const Decl& decl);

} // namespace ontoscope
