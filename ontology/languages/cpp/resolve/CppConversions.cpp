#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/languages/cpp/resolve/CppRules.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

/// Ranks implicit conversions: promotions and upcasts widen, and all the others convert.
class Conversions {
public:
    explicit Conversions(Semantics& semantics)
        : m_semantics(semantics)
    {
    }

    std::optional<Fit> between(TypeRef argument, TypeRef parameter) const
    {
        if (!parameter->is(TypeKind::Instance) || isGeneric(parameter) || isGeneric(argument) || !argument->isKnown())
            return argument->is(TypeKind::Null) && parameter->is(TypeKind::External) ? std::optional(Fit::Maybe)
                                                                                     : std::nullopt;
        if (const std::optional<Fit> fit = standard(argument, parameter))
            return fit;
        if (!argument->is(TypeKind::Instance))
            return parameter->pointers == 0 && constructs(parameter, argument) ? std::optional(Fit::Converts)
                                                                               : std::nullopt;
        if (argument->pointers == parameter->pointers
            && m_semantics.asInstanceOf(argument, parameter->symbol)->isKnown())
            return wrapsSubtype(argument, parameter) ? std::optional(Fit::Converts) : std::nullopt;
        if ((parameter->pointers == 0 && constructs(parameter, argument)) || convertsItself(argument, parameter))
            return Fit::Converts;
        return std::nullopt;
    }

private:
    bool isGeneric(TypeRef type) const
    {
        return type->is(TypeKind::Instance) && m_semantics.decl(type->symbol).kind == DeclKind::TypeParameter;
    }

    bool isPrimitive(TypeRef type) const
    {
        return type->is(TypeKind::Instance) && m_semantics.decl(type->symbol).has(primitive);
    }

    Name nameOf(TypeRef type) const { return m_semantics.nameOf(type->symbol); }

    /// Among numbers and pointers; nothing where a class is on either side.
    std::optional<Fit> standard(TypeRef argument, TypeRef parameter) const
    {
        const bool wantsNumber = isPrimitive(parameter) && parameter->pointers == 0;
        if (argument->is(TypeKind::Null))
            return parameter->pointers > 0 ? std::optional(Fit::Widens)
                : wantsNumber              ? std::optional(Fit::No)
                                           : std::nullopt;
        if (argument->pointers > 0 && isPrimitive(parameter)) {
            const bool takesAnyPointer = parameter->pointers == 0
                ? nameOf(parameter) == "bool"
                : nameOf(parameter) == "void" && parameter->pointers == 1;
            if (takesAnyPointer && argument != parameter)
                return Fit::Converts;
            return wantsNumber ? std::optional(Fit::No) : std::nullopt;
        }
        const bool isEnum
            = argument->is(TypeKind::Instance) && m_semantics.decl(argument->symbol).kind == DeclKind::Enum;
        if (!wantsNumber || (!isPrimitive(argument) && !isEnum))
            return std::nullopt;
        if (argument->symbol == parameter->symbol)
            return Fit::Exact;
        const std::string_view from = nameOf(argument).text;
        const bool isSmall = isEnum || from == "bool" || from.ends_with("char") || from.ends_with("short");
        return (isSmall && nameOf(parameter) == "int") || (from == "float" && nameOf(parameter) == "double")
            ? Fit::Widens
            : Fit::Converts;
    }

    bool passesDirectly(TypeRef argument, TypeRef parameter) const
    {
        if (!parameter->isKnown() || isGeneric(parameter))
            return parameter->isKnown() && argument->pointers >= parameter->pointers;
        if (const std::optional<Fit> fit = standard(argument, parameter))
            return fit != Fit::No;
        if (!parameter->is(TypeKind::Instance))
            return parameter->kind == argument->kind && parameter->key == argument->key;
        return argument->pointers == parameter->pointers
            && m_semantics.asInstanceOf(argument, parameter->symbol)->isKnown();
    }

    /// `unique_ptr<Derived>` for `unique_ptr<Base>`, and the like.
    bool wrapsSubtype(TypeRef argument, TypeRef parameter) const
    {
        if (argument->symbol != parameter->symbol || !m_semantics.isStub(parameter->symbol)
            || argument->bindings.empty())
            return false;
        const TypeRef given = m_semantics.typeArgument(argument, 0);
        const TypeRef wanted = m_semantics.typeArgument(parameter, 0);
        return given != wanted && wanted->is(TypeKind::Instance) && !isGeneric(wanted) && !isPrimitive(wanted)
            && passesDirectly(given, wanted);
    }

    /// Whether a constructor that is not explicit takes the argument alone.
    bool constructs(TypeRef type, TypeRef argument) const
    {
        const FileId file = type->symbol.file;
        const FileFacts& facts = m_semantics.facts(file);
        for (const DeclId id : facts.declaredIn(facts[type->symbol.id].inner, facts[type->symbol.id].name)) {
            if (facts[id].kind != DeclKind::Constructor || facts[id].has(explicitOnly))
                continue;
            const std::vector<Symbol> parameters = m_semantics.parameters(m_semantics.valueOf({ file, id }));
            if (parameters.empty() || (parameters.size() > 1 && !facts[parameters[1].id].has(DeclFlag::Optional)))
                continue;
            if (passesDirectly(argument, m_semantics.substitute(m_semantics.valueOf(parameters[0]), type->bindings)))
                return true;
        }
        return false;
    }

    bool convertsItself(TypeRef argument, TypeRef parameter) const
    {
        const FileId file = argument->symbol.file;
        const FileFacts& facts = m_semantics.facts(file);
        for (const DeclId id :
            facts.declaredIn(argument->pointers == 0 ? facts[argument->symbol.id].inner : ScopeId::None)) {
            if (facts[id].kind != DeclKind::Method || facts[id].has(explicitOnly)
                || !facts.nameOf(id).text.starts_with("operator "))
                continue;
            const TypeRef result
                = m_semantics.substitute(m_semantics.evaluateType({ file, facts[id].type }), argument->bindings);
            if (passesDirectly(result, parameter))
                return true;
        }
        return false;
    }

    Semantics& m_semantics;
};

} // namespace

std::optional<Fit> CppRules::fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const
{
    // Inside its class an object's type is marked as `Self`, which makes no other type of it.
    if (argument->isSelf && argument->symbol == parameter->symbol && argument->pointers == parameter->pointers)
        return Fit::Exact;
    return Conversions(semantics).between(argument, parameter);
}

} // namespace ontoscope::cpp
