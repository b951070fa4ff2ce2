#pragma once

#include "ontology/model/Decl.h"

namespace ontoscope {

/// Values and types share these forms: a type's name evaluates to a type used as a value. Only what can bear on the
/// meaning of a name is kept. ExprId::None is an expression of unknown type.
enum class ExprKind : std::uint8_t {
    // These carry a name. When it is written in the source, they are uses.
    Name,
    Member, ///< `operand.name`
    /// `name: operand` in a Call (a parameter, else a field of the result), Record (a field) or Apply (an alias).
    Key,
    Module, ///< The name is a specifier for ModuleMap::findModule.

    Root, ///< The global namespace.
    Self, ///< The instance of the enclosing type.
    Super, ///< Self, with members looked up from the bases on.
    Null, ///< Fits any parameter, and drops out of unions.
    Declaration, ///< What a use of the declaration would be.
    Call, ///< `operand(items…)`; calling a type constructs it.
    Record, ///< `operand { items… }`; without an operand, of the expected type.
    Apply, ///< `operand<items…>`; on an instance, a call of Traits::indexMethod.
    InstanceOf, ///< A value of the type `operand`: casts and literals.
    TypeOf, ///< The type of the value `operand`.
    Pointer, ///< A pointer type, or an address.
    Deref, ///< Takes a pointer off; leaves anything else as it is.
    Tuple,
    TupleItem, ///< Unknown unless `operand` is a tuple.
    Union, ///< Of types, or of the values of branches.
    Intersection,
    FirstKnown, ///< The first item whose type is not unknown.
    Expected, ///< A value of the type that the context expects of `operand`, or of this expression if there is none.
    Context, ///< The parent of an expression that is expected to be like the value `operand`.
    Spread, ///< An argument that stands for any number of them.
    Intrinsic, ///< Evaluated by Rules::intrinsic from its name, operand and items.
};

/// How a use relates the entity around it to its target.
enum class Role : std::uint8_t {
    None, ///< Not written in the source, so not a use.
    Read,
    Write,
    Call,
    Type,
    Base,
    Import,
};

enum class ExprFlag : std::uint8_t {
    InHeader = 1U << 0U, ///< Names a base, so it cannot see what the type inherits.
    Tentative = 1U << 1U, ///< May not be a name at all (in a macro body or a string): no candidates, never absent.
    InWildcard = 1U << 2U, ///< Part of a wildcard, so it sees only the earlier wildcards of its scope.
    // Free for a language's own rules.
    Custom1 = 1U << 4U,
    Custom2 = 1U << 5U,
    Custom3 = 1U << 6U,
    Custom4 = 1U << 7U,
};
template<>
inline constexpr bool isFlagEnum<ExprFlag> = true;

struct Expr {
    ExprKind kind {};
    Role role {};
    Spaces spaces;
    Flags<ExprFlag> flags;
    NameId name {};
    std::uint32_t offset = 0; ///< Of the name; a use covers as many bytes as its name has.
    ScopeId scope {};
    ExprId parent {}; ///< What decides the type expected of it, or calls it.
    ExprId operand {};
    std::uint32_t detail = 0; ///< Read through the accessors below.

    bool isUse() const { return role != Role::None; }
    ListId items() const { return ListId { detail }; }
    DeclId declaration() const { return DeclId { detail }; }
    std::uint32_t tupleIndex() const { return detail; }
    /// For a Name or Member: a value whose type it is known to have at this point of the flow.
    ExprId refinement() const { return ExprId { detail }; }
};
static_assert(sizeof(Expr) == 28);

} // namespace ontoscope
