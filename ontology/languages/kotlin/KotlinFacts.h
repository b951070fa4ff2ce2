#pragma once

#include "ontology/languages/java/JavaFacts.h"

// What Kotlin's lowering agrees on with its rules, beside what both share with Java.
namespace ontoscope::kotlin {

/// On a Parameter: it declares, or sets, the property of the same name.
inline constexpr DeclFlag propertyFlag = DeclFlag::Custom3;
/// On a Parameter: it is a lambda's `it`.
inline constexpr DeclFlag itFlag = DeclFlag::Custom2;

} // namespace ontoscope::kotlin
