#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {
namespace {

class CSharpChecks final : public Checks {
public:
    bool fixesArgumentCount(Semantics& semantics, Symbol function) const override
    {
        // An extension method from outside may take the arguments that an instance's own method does not.
        const Decl& decl = semantics.decl(function);
        return isUnconditional(semantics, function) && !decl.has(DeclFlag::Extends)
            && (decl.kind == DeclKind::Constructor || decl.has(DeclFlag::Static));
    }

    bool mustBeUnique(Semantics& semantics, Symbol symbol) const override
    {
        const Decl& decl = semantics.decl(symbol);
        const bool isPlain = isType(decl.kind) || decl.kind == DeclKind::Field || decl.kind == DeclKind::EnumMember;
        return decl.isEntity() && isPlain && isUnconditional(semantics, symbol);
    }

    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        // Frameworks call the private methods of partial classes from markup; `using` disposes.
        const Decl& decl = semantics.decl(symbol);
        const std::string_view head = headOf(semantics.project().file(symbol.file), decl);
        return semantics.facts(symbol.file)[decl.parent].has(DeclFlag::Partial) || head.contains("global using")
            || (decl.kind != DeclKind::Import && (head.contains("using") || head.contains("operator")));
    }

    std::vector<std::string_view> skipMarkers() const override { return { "Skip", "Ignore" }; }

private:
    static bool isUnconditional(Semantics& semantics, Symbol symbol)
    {
        return !semantics.project().file(symbol.file).text.text().contains("#if");
    }
};

} // namespace

const Checks& csharpChecks()
{
    static const CSharpChecks checks;
    return checks;
}

} // namespace ontoscope
