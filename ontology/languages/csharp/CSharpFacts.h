#pragma once

#include "ontology/model/Expr.h"
#include "ontology/rules/Type.h"

// What the lowering tells the rules and the module map beyond the shared model.
namespace ontoscope::csharp {

/// On a class: a delegate type. On a property: an event. On a type parameter: constrained to value types.
inline constexpr DeclFlag specialForm = DeclFlag::Custom1;
/// A member written as `IShape.Area`, which its own name does not find.
inline constexpr DeclFlag explicitImplementation = DeclFlag::Custom2;
/// A lambda whose body is an expression, and one that returns something.
inline constexpr DeclFlag expressionBodied = DeclFlag::Custom1;
inline constexpr DeclFlag returnsValue = DeclFlag::Custom3;
/// A type with the `file` modifier.
inline constexpr DeclFlag fileLocal = DeclFlag::Custom3;
/// A nameless struct that stands for a tuple with named elements; a class or struct that is a record.
inline constexpr DeclFlag positional = DeclFlag::Custom4;

/// A name that may leave out the suffix `Attribute`.
inline constexpr ExprFlag attributeName = ExprFlag::Custom1;
/// In an arm of an `#if` that a default build leaves out.
inline constexpr ExprFlag inInactiveArm = ExprFlag::Custom2;

/// The shape of a type, modulo this, is the number of its type parameters.
inline constexpr std::uint32_t arityModulus = 256;
/// Stands for any namespace that neither the workspace nor the stubs declare.
inline constexpr NamespaceKey foreignNamespace = nestedNamespace(NamespaceKey::None, "foreign");

/// Intrinsics; any other is an operator, by its token.
namespace operation {
inline constexpr const char* nullable = "nullable"; ///< The type `operand?`.
inline constexpr const char* unwrap = "unwrap"; ///< The operand, where it is not null.
inline constexpr const char* either = "either"; ///< One of the items: of the type that all convert to.
inline constexpr const char* baseClass = "base"; ///< The type that the operand's class derives from.
inline constexpr const char* usedNamespace = "using"; ///< The namespace `operand`, as a directive imports it.
inline constexpr const char* element = "element"; ///< What iterating over the operand yields.
inline constexpr const char* part = "part"; ///< What deconstructing the operand yields after as many as it has items.
inline constexpr const char* collection = "collection"; ///< `[items…]`, of the expected type.
inline constexpr const char* query = "query"; ///< A query over the operand that selects its item.
} // namespace operation

// The stubs' types for what the language builds in.
inline constexpr std::string_view arrayType = "System.Language.Array";
inline constexpr std::string_view sequenceType = "System.Collections.Generic.IEnumerable";
inline constexpr std::string_view tupleType = "System.Language.Tuple";
inline constexpr std::string_view nullableType = "System.Language.Nullable";

} // namespace ontoscope::csharp
