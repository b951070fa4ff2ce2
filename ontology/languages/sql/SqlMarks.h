#pragma once

#include "ontology/model/Expr.h"
#include "ontology/model/Name.h"

// What the lowering tells the rules.
//
// Tables, views and types are in Space::Type, columns and variables in Space::Value, routines in Space::Callable,
// schemas in Space::Macro, and what can come before the dot of a column in Space::Tag. A Name's operand is its schema;
// a declaration's `shape` is schemaShape() of its own.
namespace ontoscope::sql {

// What a Function or Constant is, where the model has no kind for it.
inline constexpr DeclFlag procedure = DeclFlag::Custom1;
inline constexpr DeclFlag trigger = DeclFlag::Custom2;
inline constexpr DeclFlag index = DeclFlag::Custom1;
inline constexpr DeclFlag sequence = DeclFlag::Custom2;

inline constexpr DeclFlag outParameter = DeclFlag::Custom1;

/// A Name of something that a statement has created, and never of a column or variable.
inline constexpr ExprFlag objectName = ExprFlag::Custom1;

/// An Intrinsic: the type of the rows of `operand`, which is a table or has such a row as its value.
inline constexpr Name rowType = "row type";
/// An Intrinsic: a row of the tables whose triggers run the function `operand`.
inline constexpr Name triggerRow = "trigger row";

/// Zero for the schemas in which a name without one is created.
constexpr std::uint32_t schemaShape(Name schema)
{
    const bool isDefault = schema.isEmpty() || schema == "public" || schema == "dbo" || schema == "main";
    return isDefault ? 0 : static_cast<std::uint32_t>(schema.hash) | 1U;
}

} // namespace ontoscope::sql
