#pragma once

#include "ontology/model/FileFacts.h"

// What the lowering tells the rules and the module map beyond the shared model.
// An optional is its wrapped type with one more of Type::pointers, so members are found with or without `?`.
namespace ontoscope::swift {

/// A parameter that takes an argument without a label.
inline constexpr DeclFlag unlabelled = DeclFlag::Custom1;
/// A class that is an actor.
inline constexpr DeclFlag actor = DeclFlag::Custom1;
/// An escaping parameter: a function, whatever its type is called.
inline constexpr DeclFlag takesClosure = DeclFlag::Custom2;
/// A nameless struct that stands for a tuple with labels.
inline constexpr DeclFlag labelledTuple = DeclFlag::Custom4;

/// A closure, or the Key of one, after the parentheses of a call.
inline constexpr ExprFlag trailing = ExprFlag::Custom1;
/// A name written with its labels, as in `move(to:)`.
inline constexpr ExprFlag namesFunction = ExprFlag::Custom2;
/// A name written as `$name`.
inline constexpr ExprFlag projection = ExprFlag::Custom3;
/// On a Module: imported with `@testable`, or with `@_exported`.
inline constexpr ExprFlag testableImport = ExprFlag::Custom2;
inline constexpr ExprFlag exportedImport = ExprFlag::Custom3;

/// Intrinsics; any other is an operator, by its token.
namespace operation {
inline constexpr const char* optional = "optional"; ///< The operand, or nil.
inline constexpr const char* element = "element"; ///< What iterating over the operand yields.
inline constexpr const char* part = "part"; ///< The item of a tuple after as many as this has items.
inline constexpr const char* payload = "payload"; ///< The same for the values of the enumeration case `operand`.
inline constexpr const char* array = "array"; ///< `[items…]`
inline constexpr const char* dictionary = "dictionary"; ///< `[key: value, …]`, with keys and values in turn.
} // namespace operation

/// Where `self` is a type.
inline bool isInStaticCode(const FileFacts& facts, ScopeId scope)
{
    for (; scope != ScopeId::None && facts[scope].kind != ScopeKind::Type; scope = facts[scope].parent) {
        if (facts[facts[scope].owner].has(DeclFlag::Static))
            return true;
    }
    return false;
}

} // namespace ontoscope::swift
