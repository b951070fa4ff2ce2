#include "ontology/languages/cpp/resolve/CppModules.h"
#include "ontology/languages/cpp/resolve/CppRules.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

/// Matches template arguments against those of one specialisation.
class Match {
public:
    explicit Match(Semantics& semantics)
        : m_semantics(semantics)
    {
    }

    /// An argument that is unknown or still generic matches nothing but a parameter.
    bool add(TypeRef pattern, TypeRef argument)
    {
        if (!pattern->isKnown() || !argument->isKnown() || argument->pointers < pattern->pointers)
            return false;
        m_strength += pattern->pointers;
        if (pattern->is(TypeKind::Instance) && m_semantics.decl(pattern->symbol).kind == DeclKind::TypeParameter)
            return bind(pattern->symbol, m_semantics.withPointers(argument, argument->pointers - pattern->pointers));
        m_strength += 2;
        const auto addBinding = [this](const Binding& one, const Binding& other) { return add(one.type, other.type); };
        const bool isNamed = pattern->is(TypeKind::Instance)
            || (pattern->key != NamespaceKey::None && pattern->items == argument->items);
        return isNamed && pattern->kind == argument->kind && pattern->symbol == argument->symbol
            && pattern->key == argument->key && pattern->pointers == argument->pointers
            && std::ranges::equal(pattern->bindings, argument->bindings, addBinding);
    }

    /// Zero if only references and qualifiers, which types do not carry, set it apart from the primary template.
    int strength() const { return m_strength; }
    const Bindings& bindings() const { return m_bindings; }

private:
    bool bind(Symbol parameter, TypeRef type)
    {
        const auto known = std::ranges::find(m_bindings, parameter, &Binding::parameter);
        if (known == m_bindings.end()) {
            m_bindings.push_back({ parameter, type });
            return true;
        }
        ++m_strength;
        return known->type == type;
    }

    Semantics& m_semantics;
    Bindings m_bindings;
    int m_strength = 0;
};

} // namespace

/// Chooses the specialisation of a class template that fits best. Each has its pattern as its `value`.
TypeRef CppRules::apply(Semantics& semantics, ExprRef apply, TypeRef base) const
{
    const TypeRef primary = base->is(TypeKind::Meta) ? base->items.front() : base;
    if (!base->is(TypeKind::Meta) || !primary->is(TypeKind::Instance) || semantics.isStub(primary->symbol))
        return nullptr;
    const FileFacts& facts = semantics.facts(apply.file);
    if (facts.nameOf(facts[apply.id].operand) != semantics.nameOf(primary->symbol))
        return nullptr;

    TypeRef best = nullptr;
    int bestStrength = 0;
    for (const Symbol symbol : semantics.project().declarationsNamed(semantics.nameOf(primary->symbol))) {
        const FileFacts& home = semantics.facts(symbol.file);
        const Decl& decl = home[symbol.id];
        if (!isType(decl.kind) || decl.value == ExprId::None || decl.has(DeclFlag::Forward)
            || !isCFamily(semantics.project().file(symbol.file))
            || !modulesOf(semantics, apply.file).includes(apply.file, symbol.file)
            || semantics.evaluateType({ symbol.file, home[decl.value].operand })->symbol != primary->symbol)
            continue;
        Match match(semantics);
        const auto fits = [&](ExprId pattern, ExprId argument) {
            return match.add(
                semantics.evaluateType({ symbol.file, pattern }), semantics.evaluateType({ apply.file, argument }));
        };
        if (std::ranges::equal(home[home[decl.value].items()], facts[facts[apply.id].items()], fits)
            && match.strength() > bestStrength) {
            best = semantics.meta(
                semantics.intern({ .kind = TypeKind::Instance, .symbol = symbol, .bindings = match.bindings() }));
            bestStrength = match.strength();
        }
    }
    return best;
}

} // namespace ontoscope::cpp
