#pragma once

#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/languages/cpp/lowering/CppMacroExpander.h"
#include "ontology/languages/cpp/prepare/PreparedText.h"
#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope::cpp {

class MacroBodies;

inline constexpr Spaces valueSpaces = Space::Value | Space::Macro;
inline constexpr Spaces typeSpaces = Space::Type | Space::Macro;
/// For places where the grammar cannot tell a type from a value.
inline constexpr Spaces ordinarySpaces = valueSpaces | Space::Type;

const TSLanguage* grammarOf(Dialect dialect);

inline Word wordOf(const Token& token)
{
    return Word(token.text, token.range());
}

/// The usual spelling of a built-in type: "unsigned long" for `long unsigned int`. Any other word is left as it is.
std::string_view primitiveName(std::string_view words);

/// Lowers the tree of a prepared text, and what was taken out of that text, in source order.
class Lowering {
public:
    /// `text` is what the positions in the tree refer to. `macroBodies` is null for any text but the file's own.
    Lowering(FactsBuilder& builder, std::string_view text, Dialect dialect, const PreparedText& prepared,
        MacroBodies* macroBodies);

    void lowerFile(Node root);
    /// Gives the value or type that the block amounts to, if it has one.
    ExprId lowerMacroBlock(Node block, DeclId macro);

private:
    class LooseReader;

    /// What a declarator declares.
    struct Declarator {
        Node node; ///< Without its initialiser.
        Node name; ///< With its qualifiers.
        Node function; ///< Null unless the name is a function's.
        Node value;
        int pointers = 0;
        bool isReference = false;
        bool isRvalue = false;
    };

    /// What the declarators of one declaration share.
    struct Specifiers {
        Node node;
        ExprId type {};
        bool isTypeLowered = false;
        bool isStatic = false;
        bool isExtern = false;
        bool isConst = false;
        bool isConstexpr = false;
    };

    /// A macro's expansion, and where the records that were lowered from it start.
    struct Expansion {
        Range invocation;
        Tokens tokens;
        std::span<const std::uint32_t> offsets; ///< Of each token in the text that was parsed.
        ExprId firstArgument;
        std::uint32_t firstDecl;
        std::uint32_t firstScope;
        std::uint32_t firstExpr;
    };

    // CppLowering.cpp
    Word restored(Word word) const;
    DeclId macroParameter(std::string_view word) const;
    ExprId lower(Node node);
    void lowerChildren(Node node);
    ExprId name(Word word, Spaces spaces, Role role = Role::Read);
    ExprId member(ExprId operand, Word word, Spaces spaces, Role role = Role::Read);
    ExprId marked(ExprId id);
    ExprId tentative(ExprId id);

    DeclId declare(DeclKind kind, Word word, Range range, ScopeId scope = {});
    void describe(DeclId id, std::uint32_t signatureEnd = 0);
    Range commentFor(Range range) const;
    Range wholeRange(Node declaration) const;
    ScopeId scopeOutside(bool leavesClasses) const;
    ScopeKind scopeKind() const { return m_builder.facts()[m_builder.scope()].kind; }
    bool isInBody() const { return scopeKind() == ScopeKind::Block || scopeKind() == ScopeKind::Function; }
    bool isInactive(std::uint32_t offset) const;

    // CppDeclarations.cpp
    void lowerDeclaration(Node node);
    static Specifiers readSpecifiers(Node node);
    ExprId typeOf(Specifiers& specifiers);
    void lowerVariable(Specifiers& specifiers, const Declarator& declarator);
    void initialise(DeclId id, Node value);
    void lowerBindings(Node pattern, ExprId value);
    void lowerFunction(Specifiers& specifiers, const Declarator& declarator);
    DeclId declareFunction(const Specifiers& specifiers, const Declarator& declarator);
    void flagFunction(DeclId id, const Specifiers& specifiers, const Declarator& declarator);
    void lowerSignature(DeclId id, Node function);
    void lowerParameter(Node node, DeclKind kind);
    void lowerFunctionBody(Node definition);
    void lowerMemberInitialiser(Node node);
    void setOwner(DeclId id, Node qualified);
    void lowerNamespace(Node node);
    void lowerUsing(Node node);
    void lowerFriend(Node node);
    void lowerTemplate(Node node);
    void lowerTemplateParameters();
    void lowerTemplateParameter(Node node);

    // CppTypes.cpp
    static Declarator inspect(Node declarator);
    static Node lastName(Node name);
    ExprId lowerType(Node node, Spaces spaces = typeSpaces);
    ExprId lowerTypeName(Word word, Spaces spaces);
    ExprId derive(ExprId type, const Declarator& declarator);
    ExprId lowerPath(Node node, Spaces spaces, Role role, ExprId qualifier = {}, bool isQualified = false);
    ExprId lowerQualifier(Node qualified);
    ExprId lowerTemplateArguments(ExprId generic, Node arguments);
    ExprId lowerTagged(Node node, Word typedefName = {});
    ExprId lowerTagUse(Node node);
    DeclId declareTagged(Node node, Word word);
    void lowerMembers(Node node, DeclId id);
    void lowerEnumerators(Node node, DeclId id);
    void lowerEnumeratorList(Node list, DeclId id);
    void lowerTypedef(Node node);
    void lowerAlias(Node node);
    std::uint32_t shapeOf(Node function) const;
    std::uint64_t hashOfType(Node node) const;

    // CppStatements.cpp
    bool lowerStatement(Node node);
    void lowerBlock(Node node);
    void lowerRangeLoop(Node node);

    // CppExpressions.cpp
    ExprId lowerExpression(Node node);
    ExprId lowerCall(Node node);
    ExprList lowerArguments(Node list);
    ExprId lowerField(Node node);
    ExprId lowerBinary(Node node);
    ExprId lowerAssignment(Node node);
    ExprId lowerConstruction(ExprId type, Node arguments);
    ExprId lowerInitialiserList(Node node, ExprId type);
    ExprId lowerDesignated(Node designator, Node value);
    ExprId lowerLambda(Node node);
    ExprId numberLiteral(std::string_view text);
    ExprId stringLiteral();

    // CppMacros.cpp
    void catchUp(std::uint32_t offset);
    const Omission* omissionFrom(std::uint32_t offset) const;
    void lowerOmission(const Omission& omission);
    void lowerDirective(const Omission& omission);
    void lowerInclude(Tokens directive);
    void lowerDefine(const Omission& omission);
    void lowerUndefine(const Token& token);
    void linkForwardedParameters(DeclId macro, ExprId first);

    // CppInvocations.cpp
    void lowerInvocation(Tokens tokens);
    void noteInvocation(ExprId invocation);
    void noteLocalMacro(ExprId statement, Range range);
    void declareArguments(ExprId call, Range range, bool isStatic);
    void lowerMacroParameters(Tokens head);
    bool lowerExpansion(Tokens invocation, ExprId firstArgument);
    void relocate(const Expansion& expansion);
    bool lowerMacroFunction(Node body);
    DeclId declareMacroFunction(Tokens head, Range range);

    // CppLooseTokens.cpp
    /// Lowers tokens that have no syntax tree; gives the value or type of the last expression among them.
    ExprId lowerLoose(Tokens tokens);
    ExprList lowerLooseArguments(Tokens tokens);
    ExprId primitiveType(std::string_view words);

    FactsBuilder& m_builder;
    std::string_view m_text;
    const PreparedText& m_prepared;
    MacroBodies* m_macroBodies;
    bool m_isCpp;
    std::size_t m_nextOmission = 0;
    bool m_isInactive = false; ///< As of the statement being lowered.
    DeclId m_macro {}; ///< Whose body is being lowered.
    Visibility m_access = Visibility::Public;
    bool m_isInUnnamedNamespace = false;
    bool m_isFriend = false;
    std::vector<Node> m_templates; ///< Those that the next entity belongs to, outermost first.
    ExprId m_string {};
    DeclId m_enumeration {}; ///< Whose list is being lowered.
    MacroExpander m_expander;
    bool m_isExpansion = false;
    ExprList m_conditionals;
};

} // namespace ontoscope::cpp
