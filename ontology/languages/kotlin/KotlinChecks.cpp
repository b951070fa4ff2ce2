#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {
namespace {

class KotlinChecks final : public Checks {
public:
    bool mustBeUnique(Semantics& semantics, Symbol symbol) const override
    {
        const Decl& decl = semantics.decl(symbol);
        return decl.isEntity() && isType(decl.kind);
    }

    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        // Any function from outside may be an operator, which is imported without being named.
        const Decl& decl = semantics.decl(symbol);
        if (decl.kind == DeclKind::Import)
            return std::isupper(static_cast<unsigned char>(semantics.nameOf(symbol).text.front())) == 0;
        const std::string_view head = headOf(semantics.project().file(symbol.file), decl);
        return head.contains("operator ") || head.contains("catch")
            || semantics.nameOf(symbol) == Name("serialVersionUID");
    }

    std::vector<std::string_view> skipMarkers() const override { return { "@Disabled", "@Ignore" }; }
};

} // namespace

const Checks& kotlinChecks()
{
    static const KotlinChecks checks;
    return checks;
}

} // namespace ontoscope
