#pragma once

#include "ontology/model/Ids.h"
#include "ontology/model/Name.h"

#include <vector>

namespace ontoscope {

/// Identifies an open namespace within a family of languages by the hash of its path.
enum class NamespaceKey : std::uint64_t { None, Global };

constexpr NamespaceKey nestedNamespace(NamespaceKey outer, Name name)
{
    return NamespaceKey { mixHash(std::to_underlying(outer), name.hash) };
}

enum class TypeKind : std::uint8_t {
    Unknown,
    External, ///< Defined outside the workspace, as are its members. `key` hashes its name, if it has one.
    Null,
    Instance, ///< Of the type or type parameter `symbol`.
    Meta, ///< The type `items[0]` used as a value.
    Module, ///< The module `symbol`, or the namespace `key`.
    Function, ///< The function or function type `symbol`.
    Overloads, ///< Functions among which no call has chosen.
    Projection, ///< The associated type `symbol` of `items[0]`, which is still generic.
    Tuple,
    Union,
    Intersection,
};

struct Type;
/// Never null. Types are interned by the Semantics that made them, and live as long: equal types are one pointer.
using TypeRef = const Type*;

struct Binding {
    Symbol parameter; ///< A type parameter or associated type; none stands for `Self`.
    TypeRef type = nullptr;

    bool operator==(const Binding&) const = default;
};
using Bindings = std::vector<Binding>;

/// What an expression evaluates to.
struct Type {
    TypeKind kind = TypeKind::Unknown;
    std::uint8_t pointers = 0; ///< Levels of indirection, which member lookup ignores.
    bool isSelf = false; ///< An instance that becomes the receiver's type when it is seen from outside.
    bool isBound = false; ///< A function whose receiver parameter is taken.
    Symbol symbol;
    NamespaceKey key {};
    Bindings bindings;
    std::vector<TypeRef> items;
    std::uint16_t weight = 0; ///< The size of its tree; set by interning.

    bool is(TypeKind other) const { return kind == other; }
    bool isKnown() const { return kind != TypeKind::Unknown; }
    bool operator==(const Type&) const = default;
};

} // namespace ontoscope
