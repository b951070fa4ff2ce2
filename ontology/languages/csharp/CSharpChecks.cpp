#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {
namespace {

class CSharpChecks final : public Checks {
public:
    SyntaxRules syntaxRules() const override { return { .needsSemicolons = true }; }

    bool fixesArgumentCount(Semantics& semantics, ExprRef /*call*/, Symbol function) const override
    {
        // An extension method from outside may take the arguments that an instance's own method does not.
        const Decl& decl = semantics.decl(function);
        return !semantics.project().file(function.file).text.text().contains("#if") && !decl.has(DeclFlag::Extends)
            && (decl.kind == DeclKind::Constructor || decl.has(DeclFlag::Static));
    }

    bool forbidsRepeat(const SourceFile& file, const Decl& first, const Decl& second) const override
    {
        const bool isPlain
            = isType(second.kind) || second.kind == DeclKind::Field || second.kind == DeclKind::EnumMember;
        return (second.isEntity() && isPlain) || haveSameHead(file, first, second) || isPlainParameter(file, second)
            || (isPlainLocal(file, first) && isPlainLocal(file, second) && file.facts[second.name] != Name("_"));
    }

    bool mayName(Semantics& semantics, ExprRef use, Symbol symbol) const override
    {
        return hasClassAccess(semantics, use, symbol) && !namesTypeOnInstance(semantics, use, symbol);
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
};

} // namespace

const Checks& csharpChecks()
{
    static const CSharpChecks checks;
    return checks;
}

} // namespace ontoscope
