#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {
namespace {

class SwiftChecks final : public Checks {
public:
    bool mustBeUnique(Semantics& semantics, Symbol symbol) const override
    {
        const Decl& decl = semantics.decl(symbol);
        return decl.isEntity() && isType(decl.kind)
            && !semantics.project().file(symbol.file).text.text().contains("#if");
    }

    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        // A module is imported for its members, and synthesised coding reads `CodingKeys`.
        return semantics.decl(symbol).kind == DeclKind::Import || semantics.nameOf(symbol) == Name("CodingKeys");
    }

    std::vector<std::string_view> skipMarkers() const override { return { "disabled" }; }
};

} // namespace

const Checks& swiftChecks()
{
    static const SwiftChecks checks;
    return checks;
}

} // namespace ontoscope
