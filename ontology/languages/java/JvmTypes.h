#pragma once

#include "ontology/rules/Semantics.h"

// Questions about types that the rules of Java and Kotlin share.
namespace ontoscope::java {

/// The numbers are in the order in which they widen.
enum class Primitive : std::uint8_t { None, Boolean, Char, Byte, Short, Int, Long, Float, Double };

/// What kind of value a type holds, whether it is spelt `int`, `Integer` or `Int`.
struct Scalar {
    Primitive kind = Primitive::None;
    bool isUnboxed = false; ///< Java's `int`, and Kotlin's `Int`.

    explicit operator bool() const { return kind != Primitive::None; }
    bool isNumber() const { return kind >= Primitive::Char; }
};

Scalar scalarOf(Semantics& semantics, TypeRef type);
TypeRef unboxedType(Semantics& semantics, FileId from, Primitive kind);
TypeRef boxedType(Semantics& semantics, FileId from, Primitive kind);
TypeRef kotlinType(Semantics& semantics, FileId from, Primitive kind);

/// Whether it is an instance of that top-level class, in the stubs or in the sources of the library itself.
bool isLibraryType(Semantics& semantics, TypeRef type, NamespaceKey package, Name name);
bool isObject(Semantics& semantics, TypeRef type);
bool isArray(Semantics& semantics, TypeRef type);
bool isKotlin(Semantics& semantics, FileId file);

/// The nearest supertypes that all the alternatives of a union have; any other type as it is.
TypeRef commonSupertype(Semantics& semantics, TypeRef type);
/// What a loop over an array or an Iterable takes from it, or unknown.
TypeRef elementOf(Semantics& semantics, FileId from, TypeRef container);
/// The companion object of a Kotlin class, or null.
TypeRef companionOf(Semantics& semantics, TypeRef instance);

inline constexpr NamespaceKey builtinPackage = nestedNamespace(NamespaceKey::Global, "builtin");
inline constexpr NamespaceKey kotlinPackage = nestedNamespace(NamespaceKey::Global, "kotlin");
inline constexpr NamespaceKey langPackage = nestedNamespace(nestedNamespace(NamespaceKey::Global, "java"), "lang");

} // namespace ontoscope::java
