#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {
namespace {

class RustChecks final : public Checks {
public:
    bool fixesArgumentCount(Semantics& semantics, Symbol function) const override
    {
        // A trait that is out of sight may have a method of the same name that is found first.
        return !semantics.ownerOf(function)
            && !isDecorated(semantics.project().file(function.file), semantics.decl(function));
    }

    bool mustBeUnique(Semantics& semantics, Symbol symbol) const override
    {
        const SourceFile& file = semantics.project().file(symbol.file);
        const Decl& decl = semantics.decl(symbol);
        // Conditions, and macros such as `cfg_if!`, choose among namesakes.
        return decl.isEntity() && decl.kind != DeclKind::Macro && decl.kind != DeclKind::Extension
            && semantics.nameOf(symbol) != Name("_") && !headOf(file, decl).contains("cfg")
            && !standsInMacro(file, decl);
    }

    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        const Decl& decl = semantics.decl(symbol);
        // What a macro's expansion declares has no extent, and the macro may use it too.
        const bool isExpanded = decl.inner != ScopeId::None && semantics.facts(symbol.file)[decl.inner].range.isEmpty();
        if (decl.kind != DeclKind::Import)
            return decl.kind == DeclKind::Method || isExpanded;
        // A trait is imported for its methods, and any type from outside may be one.
        const auto targets = semantics.targetsOf({ symbol.file, decl.value });
        if (targets.empty())
            return std::islower(static_cast<unsigned char>(semantics.nameOf(symbol).text.front())) == 0;
        // An inner module may take it with `use super::*`.
        return semantics.decl(targets.front()).kind == DeclKind::Trait
            || !semantics.facts(symbol.file).modules().empty();
    }

    std::vector<std::string_view> skipMarkers() const override { return { "ignore" }; }

private:
    /// Whether a macro is called earlier in the declaration's scope, and so may enclose it.
    static bool standsInMacro(const SourceFile& file, const Decl& decl)
    {
        const std::uint32_t start = file.facts[decl.scope].range.start;
        const std::string_view before = file.text.text({ start, std::max(start, decl.range.start) });
        return before.contains("! {") || before.contains("!{") || before.contains("!(");
    }
};

} // namespace

const Checks& rustChecks()
{
    static const RustChecks checks;
    return checks;
}

} // namespace ontoscope
