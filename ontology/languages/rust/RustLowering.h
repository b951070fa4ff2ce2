#pragma once

#include "ontology/languages/rust/RustAttributes.h"
#include "ontology/languages/rust/RustExpansion.h"
#include "ontology/languages/rust/RustMarks.h"
#include "ontology/lowering/FactsBuilder.h"

#include <string>

namespace ontoscope::rust {

/// Gives a variable another value until the end of a block.
template<typename Value>
class [[nodiscard]] Override {
public:
    Override(Value& variable, std::type_identity_t<Value> value)
        : m_variable(variable)
        , m_earlier(std::exchange(variable, std::move(value)))
    {
    }
    Override(const Override&) = delete;
    Override& operator=(const Override&) = delete;
    ~Override() { m_variable = std::move(m_earlier); }

private:
    Value& m_variable;
    Value m_earlier;
};

/// Lowers one file.
///
/// The arguments and bodies of macros are parsed again as fragments, whose nodes have offsets of their own:
/// names and ranges must come from word() and at(), never straight from a node.
class Lowering {
public:
    explicit Lowering(FactsBuilder& builder)
        : m_out(builder)
    {
    }

    void file(Node root);

private:
    /// What a fragment is read as.
    enum class Form : std::uint8_t { Arguments, Array, Statements, Template, Match };

    /// How a pattern binds its names.
    struct Binder {
        std::uint32_t visibleFrom = 0;
        bool isRefutable = false;
        bool isRepeat = false; ///< A later alternative, whose names the first one has bound.
    };

    struct Loop {
        std::string_view label;
        ExprList values;
    };

    struct Definition {
        Node node; ///< In the file's own tree.
        /// For each metavariable that follows a `.` or `::`, what comes before that.
        std::unordered_map<std::string_view, ExprId> owners;
    };

    // RustLowering.cpp: names and declarations of any kind
    Range at(Range range) const;
    Range at(Node node) const { return node ? at(node.range()) : Range(); }
    Word word(Node node) const;
    DeclId bindName(DeclKind kind, Word name, Node nameNode, Node whole);
    ExprId name(Node node, Spaces spaces, Role role);
    ExprId member(ExprId operand, Node node, Spaces spaces, Role role);
    ExprId marked(ExprId id);
    ExprId flagged(ExprId id, Flags<ExprFlag> flags);
    ExprId intrinsic(Name operation, ExprId operand, const ExprList& items = {});
    ExprId borrowed(ExprId operand) { return m_out.make(ExprKind::Pointer, operand); }
    DeclId declare(DeclKind kind, Node name, Node whole);
    DeclId declareItem(DeclKind kind, Node item, Node body, const Attributes& attributes);
    void noteConditions(DeclId id, const Attributes& attributes);
    Visibility visibilityOf(Node item);
    void openScope() { m_out[m_out.scope()].isOpen = true; }

    // RustItems.cpp
    ExprId statements(Node parent);
    bool item(Node node);
    void attribute(Node node);
    void moduleItem(Node node);
    void dataType(Node node, DeclKind kind);
    void derives(DeclId type, Node list);
    void fields(Node list);
    void unnamedFields(DeclId owner, Node list);
    void variant(Node node);
    void trait(Node node);
    void implementation(Node node);
    void alias(Node node);
    void constant(Node node);
    void function(Node node);
    void proceduralMacro(DeclId function, const Attributes& attributes);
    void parameters(Node list);
    void parameter(Node whole, Node pattern, ExprId type);

    // RustImports.cpp
    void useDeclaration(Node node);
    void useTree(Node node, ExprId prefix, Node declaration);
    ExprId importPath(Node node, ExprId prefix, Spaces spaces);
    void addGlob(ExprId source);
    void bindImport(Node name, ExprId target, Node clause, Node declaration);
    void externCrateItem(Node node);

    // RustTypes.cpp
    ExprId type(Node node);
    ExprId path(Node node, Spaces spaces, Role role);
    ExprId qualifier(Node node);
    ExprId relativeModule(Node keyword, ExprId prefix);
    ExprId selfType();
    ExprId applied(ExprId base, Node arguments);
    ExprId functionType(Node node);
    void collectBounds(Node node, ExprList& bounds);
    void addBounds(DeclId id, Node bounds);
    void generics(Node item);
    void typeParameters(Node list);
    void wherePredicate(Node node);
    void declareLifetime(Node node);
    void useLabel(Node node);

    // RustExpressions.cpp
    ExprId expression(Node node);
    ExprId literal(Node node);
    ExprList expressions(Node parent);
    ExprId call(Node node);
    ExprId field(Node node);
    ExprId record(Node node);
    ExprId array(Node node, std::string_view collection);
    ExprId unary(Node node);
    ExprId binary(Node node);
    void assignment(Node node);
    ExprId closure(Node node);

    // RustControl.cpp
    ExprId block(Node node);
    void let(Node node);
    ExprId conditional(Node node);
    ExprId match(Node node);
    ExprId loop(Node node);
    void declareLabel(Node label);
    void jump(Node node);
    void returned(ExprId value);
    ExprId branches(ExprList values);
    ExprList* hintsOf(ExprId use);
    void hint(ExprId use, ExprId like);
    void hintByContext(ExprId use);
    void hintByCall(ExprId callee, const ExprList& arguments);
    void hintParameters(ExprId callee, const ExprList& arguments);
    DeclId variableNamedBy(ExprId use) const;
    void applyHints();

    // RustPatterns.cpp
    void pattern(Node node, ExprId subject, Binder binder);
    DeclId bind(Node name, ExprId value, Binder binder);
    bool namesConstant(Node identifier, Binder binder) const;
    void positionalPatterns(Node first, ExprId tuple, ExprId subject, Binder binder);
    void structPattern(Node node, ExprId subject, Binder binder);
    void slicePattern(Node node, ExprId subject, Binder binder);

    // RustMacros.cpp
    void macroDefinition(Node node);
    void metavariables(Node matcher);
    ExprId macroInvocation(Node node);
    ExprId macroArguments(ExprId macro, Node tokens, bool mayDeclare);
    ExprId unknownMacro(ExprId macro, Node tokens, bool mayDeclare);
    bool offersNewName(Node tokens) const;
    void findMemberArguments(Node tokens);
    void noteMacroArguments(Node tokens);
    void conditionalItems(Node tokens);
    void flagTypes(Node tokens);
    void flagConstants(Node tokens);
    void include(Node tokens);
    void formatCaptures(Node literal, Node arguments);

    // RustFragments.cpp
    bool fragment(Node tokens, Form form, ExprId& value);
    void copyTokens(Node tokens, std::string& text, std::uint32_t shift);
    ExprId macroOperands(Node list);
    void looseTokens(Node tokens);
    void interpolations(Node tokens);
    bool declareExpansion(Node tokens);
    void guessDeclaredName(Node tokens);
    void declareLooseItems(Node tokens);

    FactsBuilder& m_out;
    /// From a node's offset to the file's; it wraps round where the fragment's is larger.
    std::uint32_t m_shift = 0;
    /// The depth of the trees around the current fragment.
    std::size_t m_outerDepth = 0;
    /// The arguments of the macros that were left out of a fragment, in the file's own tree, by their offset.
    std::unordered_map<std::uint32_t, Node> m_nestedArguments;
    /// The latest `macro_rules!` of each name.
    std::unordered_map<std::uint64_t, Definition> m_definitions;
    /// The one whose body is being lowered, or null.
    Definition* m_definition = nullptr;
    /// By their offset, the arguments that a macro makes members of something.
    std::unordered_map<std::uint32_t, ExprId> m_memberArguments;
    /// Not null while an expansion is lowered: only for what it declares, so none of its words is a use.
    const Expansion* m_expansion = nullptr;
    /// The bytes that expansions may still take.
    std::size_t m_expansionBudget = 0;
    /// The macro whose arguments are being lowered.
    std::string_view m_macro;
    std::vector<NameId> m_macroArguments;
    ExprList m_notes;
    /// Globs that a default build leaves out, which go after the others of their scopes.
    ExprList m_inactiveGlobs;
    bool m_isTentative = false;
    /// What every item declared here inherits.
    DeclFlags m_inherited;
    /// The type, trait or impl that `Self` means.
    DeclId m_self {};
    std::vector<Loop> m_loops;
    /// For variables whose initialiser may leave their type open: values that have their type, or a part of it.
    std::unordered_map<DeclId, ExprList> m_hints;
    std::vector<DeclId> m_hinted; ///< In the order of declaration.
};

} // namespace ontoscope::rust
