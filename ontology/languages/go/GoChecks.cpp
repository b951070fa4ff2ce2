#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/go/GoModules.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {
namespace {

class GoChecks final : public Checks {
public:
    bool fixesArgumentCount(Semantics& semantics, Symbol function) const override
    {
        // Another platform may declare it differently.
        return static_cast<const go::Modules&>(semantics.moduleMap(function.file)).isUnconstrained(function.file);
    }

    bool mustBeUnique(Semantics& semantics, Symbol symbol) const override
    {
        // `:=` may name a variable of its scope again.
        const Decl& decl = semantics.decl(symbol);
        const Name name = semantics.nameOf(symbol);
        return decl.isEntity() && name != Name("_") && name != Name("init");
    }

    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        // The name of a package that we cannot see need not be the end of its path; cgo's "C" is used by comments.
        const Decl& decl = semantics.decl(symbol);
        if (decl.kind != DeclKind::Import)
            return decl.kind == DeclKind::Method;
        const std::string_view path = semantics.facts(symbol.file).nameOf(decl.value).text;
        return path == "C" || path.substr(0, path.find('/')).contains('.');
    }
};

} // namespace

const Checks& goChecks()
{
    static const GoChecks checks;
    return checks;
}

} // namespace ontoscope
