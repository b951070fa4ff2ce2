#pragma once

#include "ontology/languages/Language.h"
#include "ontology/rules/Rules.h"

namespace ontoscope::python {

/// A field that is declared by an assignment to `self`.
inline constexpr DeclFlag assignedField = DeclFlag::Custom1;
/// A generator that a decorator turns into a context manager.
inline constexpr DeclFlag contextManager = DeclFlag::Custom2;
/// A pytest fixture, or a parameter that asks for one.
inline constexpr DeclFlag fixture = DeclFlag::Custom3;

/// A step in an import's dotted path, which only a module can satisfy.
inline constexpr ExprFlag pathStep = ExprFlag::Custom1;
/// The name of a parameter, as a request for a fixture.
inline constexpr ExprFlag fixtureRequest = ExprFlag::Custom2;
/// An attribute that the code knows may be missing, or that it reaches by its name in a string.
inline constexpr ExprFlag guarded = ExprFlag::Custom3;
/// The object of a `setattr` whose attribute is computed.
inline constexpr ExprFlag setByName = ExprFlag::Custom4;

void lower(Node root, FactsBuilder& builder);
const Rules& rules();
/// Imports of a module by its name in a package, and the dotted names that it is used by.
const MoveRules& moveRules();
std::span<const Keyword> keywords();

} // namespace ontoscope::python
