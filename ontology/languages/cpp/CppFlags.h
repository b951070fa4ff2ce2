#pragma once

#include "ontology/model/Expr.h"

// What the lowering tells the rules of C and C++ through the flags that are free for a language.
// It also uses fields that mean nothing else there:
// - the `bases` of a file mark the offsets of its conditional directives;
// - the one base of a macro is an expression in the scope of its body, if that declares anything;
// - the `reexports` of a class, or of that scope, are the macros that are used among its declarations.
#include <string>

namespace ontoscope::cpp {

/// Data, or a function's result, through which the object cannot be changed.
inline constexpr DeclFlag constObject = DeclFlag::Custom1;
/// A method that may be called on such an object.
inline constexpr DeclFlag constMethod = DeclFlag::Custom2;
/// Of a constructor or a conversion: it is never applied implicitly.
inline constexpr DeclFlag explicitOnly = DeclFlag::Custom3;
/// Of a parameter: it binds to temporaries only.
inline constexpr DeclFlag rvalueReference = DeclFlag::Custom2;
/// Of a macro's parameter: the body uses it after `.` or `->`.
inline constexpr DeclFlag namesMember = DeclFlag::Custom2;
/// Of a struct in the stubs: it stands for a built-in type.
inline constexpr DeclFlag primitive = DeclFlag::Custom2;
/// Static or in an unnamed namespace: each translation unit has its own.
inline constexpr DeclFlag internalLinkage = DeclFlag::Custom3;
/// Declared in the definition of a macro: its parameters, and what its body declares.
inline constexpr DeclFlag partOfMacro = DeclFlag::Custom4;

/// An argument of another file's macro, which stands for whatever that macro declares under a name made from it.
/// Its `expression` is the argument.
inline bool isStandIn(const Decl& decl)
{
    return isData(decl.kind) && decl.expression != ExprId::None && decl.has(DeclFlag::Synthetic);
}

/// A Member written with `->`.
inline constexpr ExprFlag throughArrow = ExprFlag::Custom1;
/// A Member in a constructor's initialiser list, which may name a base instead.
inline constexpr ExprFlag initialises = ExprFlag::Custom2;
/// A Module written in angle brackets.
inline constexpr ExprFlag angled = ExprFlag::Custom1;
/// An expression in an arm that a default build leaves out.
inline constexpr ExprFlag inInactiveArm = ExprFlag::Custom3;
/// An expression in a macro's body, which means what it does where the macro is used.
inline constexpr ExprFlag inMacroBody = ExprFlag::Custom4;

/// The name that a file interns for each path that it includes, so that a header's includers can be found.
inline std::string includeMark(std::string_view path)
{
    return "#include " + std::string(path.substr(path.find_last_of("/\\") + 1));
}

} // namespace ontoscope::cpp
