#pragma once

#include "ontology/model/Flags.h"
#include "ontology/model/Ids.h"

#include <string_view>

namespace ontoscope {

enum class DeclKind : std::uint8_t {
    Module, ///< A file (always DeclId::File), or a module closed in one place.
    Namespace, ///< Open: all that share a path share their members. Packages too.
    Class,
    Struct,
    Union,
    Interface, ///< Protocols and annotation types too.
    Trait,
    Enum,
    Object, ///< A singleton: its name is an instance. Companion objects too.
    Table,
    View,
    TypeAlias, ///< Without a `type`, an associated type.
    Extension, ///< Adds members and bases to its `owner`: Rust's impl, Swift's extension.
    Function,
    Method,
    Constructor,
    Macro,
    Test, ///< A block such as `it("…")`; its name binds nothing.
    Field,
    Property,
    Column,
    EnumMember, ///< With parameters or fields in `inner`, a variant that can be called or built.
    Constant,
    Variable,
    Parameter,
    TypeParameter,
    Label,
    Import, ///< Another name for its `value`; uses lead through it. Renaming exports too.
};

constexpr bool isType(DeclKind kind)
{
    return kind >= DeclKind::Class && kind <= DeclKind::View;
}
constexpr bool isFunction(DeclKind kind)
{
    return kind >= DeclKind::Function && kind <= DeclKind::Constructor;
}
constexpr bool isData(DeclKind kind)
{
    return kind >= DeclKind::Field && kind <= DeclKind::Parameter;
}
constexpr bool isAbstractType(DeclKind kind)
{
    return kind == DeclKind::Interface || kind == DeclKind::Trait;
}

/// Lower case, with hyphens: "enum-member".
std::string_view kindName(DeclKind kind);

enum class Visibility : std::uint8_t { Public, Internal, Protected, Private };

std::string_view visibilityName(Visibility visibility);

/// One name may mean several things in a scope. A use sees the declarations that share a space with it.
enum class Space : std::uint8_t {
    Value = 1U << 0U,
    Callable = 1U << 1U,
    Type = 1U << 2U,
    Macro = 1U << 3U,
    Label = 1U << 4U,
    Tag = 1U << 5U, ///< C's `struct name`.
};
template<>
inline constexpr bool isFlagEnum<Space> = true;
using Spaces = Flags<Space>;
inline constexpr Spaces anySpace = Space::Value | Space::Callable | Space::Type | Space::Macro | Space::Tag;

enum class DeclFlag : std::uint32_t {
    Local = 1U << 0U, ///< No entity: absent from outlines and search. The builder sets it for data in functions.
    Synthetic = 1U << 1U, ///< Implied by the language, not written; no entity either.
    Static = 1U << 2U,
    Abstract = 1U << 3U, ///< A function without a body, for subtypes to supply.
    Forward = 1U << 4U, ///< A prototype or forward declaration; its definition is preferred.
    Inactive = 1U << 5U, ///< In an arm that a default build leaves out; an active namesake wins.
    Exported = 1U << 6U, ///< Needed where Traits::explicitExports holds, and by imports in namespaces.
    ExportOnly = 1U << 7U, ///< Seen from other modules, but not by the code around it.
    Partial = 1U << 8U, ///< A type that shares members and bases with its partial namesakes.
    /// A type or module that may have members we cannot see, or a function whose parameters a decorator may change.
    Open = 1U << 9U,
    Receiver = 1U << 10U, ///< The parameter that takes the object of a bound call.
    Optional = 1U << 11U, ///< A parameter that may be left out.
    Variadic = 1U << 12U, ///< A parameter that takes the remaining arguments; see Rules::variadicElement.
    KeywordRest = 1U << 13U, ///< A parameter that takes the remaining named arguments.
    KeywordOnly = 1U << 14U,
    Extends = 1U << 15U, ///< A function that is called like a member of its `owner`, but loses to real members.
    Async = 1U << 16U,
    Test = 1U << 17U,
    Deprecated = 1U << 18U,
    Override = 1U << 19U,
    EntryPoint = 1U << 20U, ///< Called from outside the source: main, a route, a registered hook.
    ReadOnly = 1U << 21U,
    Complete = 1U << 22U, ///< A stub type with all its members, such as a root class: it hides none from subtypes.
    Unlisted = 1U << 23U, ///< A member that is no entity, such as a field of an object literal.
    // Free for a language's own rules.
    Custom1 = 1U << 28U,
    Custom2 = 1U << 29U,
    Custom3 = 1U << 30U,
    Custom4 = 1U << 31U,
};
template<>
inline constexpr bool isFlagEnum<DeclFlag> = true;
using DeclFlags = Flags<DeclFlag>;

/// Anything that binds a name, and the nameless functions and types: lambdas, function types, record literals.
struct Decl {
    NameId name {};
    DeclKind kind {};
    Visibility visibility {};
    Spaces spaces;
    std::uint8_t padding = 0; ///< Records are cached as they lie in memory, so no byte may be left undefined.
    DeclFlags flags;
    ScopeId scope {}; ///< Where the name is bound.
    ScopeId inner {}; ///< Holds its type parameters, and its parameters or members.
    DeclId parent {}; ///< The entity that it is listed under; None at the top of a file.
    /// A type expression: of data and properties, a function's result, an alias's target, a type parameter's default.
    ExprId type {};
    /// Stands in for a missing `type`: the initialiser, or what a function returns. An import's or module's target.
    ExprId value {};
    /// The type (or namespace) that it belongs to although it is declared apart from it.
    ExprId owner {};
    ListId bases {}; ///< Supertypes, or a type parameter's bounds.
    /// Namesakes of one shape are one entity, so overloads must differ here. Zero where nothing overloads.
    std::uint32_t shape = 0;
    /// Uses before this offset do not see it; of several that a use sees, the latest wins. Zero is hoisted.
    std::uint32_t visibleFrom = 0;
    Range range;
    Range nameRange;
    Range signature; ///< Source text that presents it: no body, no long initialiser.
    Range doc; ///< The comment or docstring, markers included.
    ExprId expression {}; ///< For a nameless declaration, the expression that stands for it.
    DeclId nextInScope {};
    DeclId nextNamesake {};

    bool has(DeclFlags any) const { return flags.has(any); }
    bool isEntity() const
    {
        return name != NameId::None && kind < DeclKind::Parameter
            && !has(DeclFlag::Local | DeclFlag::Synthetic | DeclFlag::Unlisted);
    }
};

enum class ScopeKind : std::uint8_t {
    File,
    Module, ///< Hides the scopes around it.
    Namespace,
    Package, ///< A namespace that does not see into the packages around it.
    Global, ///< Adds to the family's global namespace from within a module.
    Type, ///< Extensions too.
    Function,
    Block,
};

struct Scope {
    ScopeKind kind {};
    /// Something out of sight, such as a macro, may bind names here, so none is ever absent.
    bool isOpen = false;
    std::uint16_t padding = 0;
    ScopeId parent {};
    DeclId owner {}; ///< None for a block.
    DeclId firstDecl {};
    DeclId lastDecl {};
    ListId wildcards {}; ///< Modules, types or values whose members are in scope here.
    ListId reexports {}; ///< Those whose members other files see as members of this scope.
    Range range;
};

} // namespace ontoscope
