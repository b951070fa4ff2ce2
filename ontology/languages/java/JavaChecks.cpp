#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

#include <algorithm>
#include <array>

namespace ontoscope {
namespace {

class JavaChecks final : public Checks {
public:
    bool fixesArgumentCount(Semantics& semantics, Symbol function) const override
    {
        // An annotation processor may add overloads.
        const Symbol owner = semantics.ownerOf(function);
        return owner && !isDecorated(semantics.project().file(owner.file), semantics.decl(owner));
    }

    bool mustBeUnique(Semantics& semantics, Symbol symbol) const override
    {
        const Decl& decl = semantics.decl(symbol);
        // Erasure decides whether methods clash, which their shapes show only without parameters.
        return decl.isEntity() && decl.kind != DeclKind::Namespace
            && (!isFunction(decl.kind)
                || semantics.project().file(symbol.file).text.text({ decl.nameRange.end, decl.nameRange.end + 2 })
                    == "()");
    }

    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        // Serialisation finds these by reflection, and a resource, a caught exception or a pattern needs a name.
        constexpr std::array<Name, 7> hooks { "serialVersionUID", "serialPersistentFields", "readObject", "writeObject",
            "readObjectNoData", "readResolve", "writeReplace" };
        return std::ranges::contains(hooks, semantics.nameOf(symbol))
            || (semantics.decl(symbol).kind == DeclKind::Variable
                && headOf(semantics.project().file(symbol.file), semantics.decl(symbol)).contains('('));
    }

    std::vector<std::string_view> skipMarkers() const override { return { "@Disabled", "@Ignore" }; }
};

} // namespace

const Checks& javaChecks()
{
    static const JavaChecks checks;
    return checks;
}

} // namespace ontoscope
