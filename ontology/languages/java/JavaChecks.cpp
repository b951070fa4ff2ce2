#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/rules/Checks.h"

#include <algorithm>
#include <array>

namespace ontoscope {
namespace {

class JavaChecks final : public Checks {
public:
    SyntaxRules syntaxRules() const override { return { .needsSemicolons = true }; }

    bool fixesArgumentCount(Semantics& semantics, ExprRef /*call*/, Symbol function) const override
    {
        // An annotation processor may add overloads.
        const Symbol owner = semantics.ownerOf(function);
        return owner && !isDecorated(semantics.project().file(owner.file), semantics.decl(owner));
    }

    bool forbidsRepeat(const SourceFile& file, const Decl& first, const Decl& second) const override
    {
        // Shapes leave out packages and bounds, so methods clash for certain only if their parameters are written
        // alike.
        const auto parametersOf = [&file](const Decl& decl) {
            const std::string_view rest = file.text.text({ decl.nameRange.end, decl.signature.end });
            return rest.substr(0, rest.rfind(')'));
        };
        if (second.isEntity() && isFunction(second.kind))
            return haveSameHead(file, first, second) || (parametersOf(first) == "(" && parametersOf(second) == "(");
        return (second.isEntity() && second.kind != DeclKind::Namespace) || isPlainParameter(file, second)
            || (isPlainLocal(file, first) && isPlainLocal(file, second) && file.facts[second.name] != Name("_"));
    }

    bool mayName(Semantics& semantics, ExprRef use, Symbol symbol) const override
    {
        const Decl& decl = semantics.decl(symbol);
        const Expr& expr = semantics.expr(use);
        const char before = characterBefore(semantics, use);
        if (decl.kind == DeclKind::TypeParameter)
            return expr.role == Role::Type || expr.role == Role::Base || std::string_view(";{}(<").contains(before);
        const bool needsInstance
            = (decl.kind == DeclKind::Field || decl.kind == DeclKind::Method) && !decl.has(DeclFlag::Static);
        if (namesTypeOnInstance(semantics, use, symbol)
            || (needsInstance && before == '.' && semantics.evaluate({ use.file, expr.operand })->is(TypeKind::Meta)))
            return false;
        const ModuleMap& map = semantics.moduleMap(use.file);
        return hasClassAccess(semantics, use, symbol)
            || (decl.visibility == Visibility::Protected
                    ? map.rootNamespace(use.file) == map.rootNamespace(symbol.file)
                    : symbol.file == use.file && outermostType(semantics, symbol).range.contains(expr.offset));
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

private:
    static const Decl& outermostType(Semantics& semantics, Symbol member)
    {
        const FileFacts& facts = semantics.facts(member.file);
        DeclId outermost = member.id;
        while (facts[outermost].parent > DeclId::File)
            outermost = facts[outermost].parent;
        return facts[outermost];
    }
};

} // namespace

const Checks& javaChecks()
{
    static const JavaChecks checks;
    return checks;
}

} // namespace ontoscope
