#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/typescript/Types.h"
#include "ontology/languages/typescript/Vocabulary.h"
#include "ontology/rules/Checks.h"

namespace ontoscope {
namespace {

class TypeScriptChecks final : public Checks {
public:
    bool fixesArgumentCount(Semantics& semantics, Symbol function) const override
    {
        // JavaScript takes any arguments; a callback's parameters, and trailing ones that are or could be
        // `void`, may be left out.
        const SourceFile& file = semantics.project().file(function.file);
        const Decl& decl = semantics.decl(function);
        const std::vector<Symbol> parameters = semantics.parameters(semantics.valueOf(function));
        if (!parameters.empty()
            && typescript::Types(semantics, { function.file }).isTypeParameter(semantics.valueOf(parameters.back())))
            return false;
        const std::string_view signature = file.text.text(decl.signature);
        return file.language->id != "javascript" && decl.isEntity() && decl.expression == ExprId::None
            && !signature.contains('=') && !signature.substr(0, signature.rfind(')')).contains("void");
    }

    bool mustBeUnique(Semantics& semantics, Symbol symbol) const override
    {
        const Decl& decl = semantics.decl(symbol);
        const std::string_view head = headOf(semantics.project().file(symbol.file), decl);
        const bool isLexical = semantics.facts(symbol.file)[decl.scope].kind != ScopeKind::Type && !head.contains('=');
        // A function may be declared again, and a `@typedef` is taken to be the whole file's wherever it stands.
        if (decl.kind == DeclKind::Class)
            return isLexical && !decl.has(typescript::isConstructorFunctionFlag);
        return isLexical
            && (decl.kind == DeclKind::Constant || (decl.kind == DeclKind::TypeAlias && !head.contains('@')));
    }

    bool actsUnnamed(Semantics& semantics, Symbol symbol) const override
    {
        // JSX calls its factory without naming it, `using` disposes, and `exports.a = b` exports.
        const Name name = semantics.nameOf(symbol);
        const std::string_view head = headOf(semantics.project().file(symbol.file), semantics.decl(symbol));
        return name == Name("React") || name == Name("h") || name == Name("jsx") || head.contains("using ")
            || head.contains("exports") || semantics.decl(symbol).has(typescript::isIncidentalFlag);
    }

    std::vector<std::string_view> skipMarkers() const override { return { "skip", "xit", "xtest", "xdescribe" }; }
};

} // namespace

const Checks& typescriptChecks()
{
    static const TypeScriptChecks checks;
    return checks;
}

} // namespace ontoscope
