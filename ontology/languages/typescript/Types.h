#pragma once

#include "ontology/rules/Rules.h"

namespace ontoscope::typescript {

/// TypeScript's type operators and its structural view of types, on top of the evaluator. Made on the spot, for one
/// question asked on behalf of `from`.
///
/// A literal type is an instance of its primitive or enumeration whose `key` is the hash of its text. An operator
/// that waits for a type argument is an instance of a stub in `__types`.
class Types {
public:
    Types(Semantics& semantics, ExprRef from)
        : m_semantics(semantics)
        , m_from(from)
    {
    }

    // Basics

    /// The members of a union, or the type itself.
    static std::vector<TypeRef> armsOf(TypeRef type);
    static bool isLiteral(TypeRef type) { return type->is(TypeKind::Instance) && type->key != NamespaceKey::None; }
    /// Empty unless it is an instance of a stub.
    Name stubName(TypeRef type) const;
    bool isPrimitive(TypeRef type) const;
    bool isTypeParameter(TypeRef type) const;
    TypeRef literal(TypeRef base, Name text);
    TypeRef widened(TypeRef type);
    TypeRef generic(std::string_view name, std::initializer_list<TypeRef> arguments);
    TypeRef member(TypeRef type, Name name);
    /// A member that is declared, not one that an index signature allows.
    Lookup declaredMember(TypeRef type, Name name);
    TypeRef parameterOf(TypeRef function, std::size_t position);

    template<typename Change>
    TypeRef mapArms(TypeRef type, const Change& change)
    {
        if (!type->is(TypeKind::Union))
            return change(type);
        std::vector<TypeRef> arms = type->items;
        for (TypeRef& arm : arms)
            arm = change(arm);
        return m_semantics.unite(arms);
    }

    // Operators

    /// Folds an operator whose arguments are known, and leaves any other type as it is.
    TypeRef reduced(TypeRef type);
    /// The type whose members a value has: a waiting operator is folded as far as bounds allow.
    TypeRef apparent(TypeRef type);
    std::optional<Lookup> computedMember(TypeRef type, Name name, Spaces spaces);
    TypeRef awaited(TypeRef type);
    TypeRef elementOf(TypeRef type);
    TypeRef indexed(TypeRef object, TypeRef key);
    TypeRef constructed(TypeRef callee);

    // Relations

    /// Converts stands for a match by structure alone.
    Fit fit(TypeRef source, TypeRef target);
    TypeRef narrowed(TypeRef declared, TypeRef tested, bool holds);
    TypeRef narrowedByMember(TypeRef declared, Name name, bool isPresent);
    TypeRef narrowedByTag(TypeRef declared, Name tag, std::span<const TypeRef> values, bool isEqual);
    TypeRef narrowedByTruth(TypeRef declared, Name tag, bool isTruthy);
    TypeRef narrowedByAssignment(TypeRef declared, TypeRef value);

private:
    /// How deep one question goes into nested and recursive types.
    static constexpr int maximumDepth = 6;

    TypeRef argument(TypeRef type, std::size_t index) { return m_semantics.typeArgument(type, index); }
    bool isWaiting(TypeRef type);
    TypeRef boundOf(TypeRef type);
    TypeRef replaced(TypeRef type, TypeRef from, TypeRef to);
    /// `(A | B) & C` as `A & C | B & C`, and a type parameter as its bound.
    TypeRef distributed(TypeRef type);
    TypeRef folded(TypeRef type);
    TypeRef conditional(TypeRef type, bool isForced);
    void inferPlaceholders(TypeRef pattern, TypeRef actual, Bindings& bindings, int depth);
    TypeRef valuesOf(TypeRef type);
    TypeRef indexedOnce(TypeRef object, TypeRef key);
    Lookup mappedMember(TypeRef mapped, Name name, Spaces spaces);
    Lookup memberOfParts(std::span<const TypeRef> parts, Name name, Spaces spaces);
    std::vector<Symbol> declaredMembers(TypeRef type);

    Fit fitOfArms(TypeRef source, TypeRef target, int depth);
    Fit fitOfArm(TypeRef source, TypeRef target, int depth);
    Fit fitOfInstance(TypeRef source, TypeRef target, int depth);
    Fit fitByStructure(TypeRef source, TypeRef target);
    bool isCallable(TypeRef type);
    bool hasUnseenBase(TypeRef type);
    Fit passesTest(TypeRef arm, TypeRef tested);

    template<typename Keep>
    TypeRef filtered(TypeRef declared, const Keep& keep);

    Semantics& m_semantics;
    ExprRef m_from;
};

} // namespace ontoscope::typescript
