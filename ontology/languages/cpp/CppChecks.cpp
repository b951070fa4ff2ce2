#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {
namespace {

/// A macro may stand for several arguments and conditions choose among definitions, so neither is ever judged.
class CppChecks final : public Checks {
public:
    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        // Any macro may name anything, so only plain numbers and pointers in a function are judged: an object may be
        // there for its destructor.
        const Decl& decl = semantics.decl(symbol);
        if (!decl.has(DeclFlag::Local) || decl.kind != DeclKind::Variable)
            return true;
        const std::string_view head = headOf(semantics.project().file(symbol.file), decl);
        return !head.starts_with("int ") && !head.starts_with("bool ") && !head.starts_with("double ")
            && !head.contains('*');
    }
};

} // namespace

const Checks& cppChecks()
{
    static const CppChecks checks;
    return checks;
}

} // namespace ontoscope
