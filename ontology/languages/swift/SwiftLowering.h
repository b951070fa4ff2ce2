#pragma once

#include "ontology/languages/swift/SwiftFacts.h"
#include "ontology/lowering/ConditionalCode.h"
#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope::swift {

/// Takes out what the grammar cannot read: `#if` directives, and keywords that are newer than it.
void prepare(std::string& text);
const ConditionalCode::Dialect& conditionals();

/// Turns the syntax tree of one file into facts.
class Lowering {
public:
    explicit Lowering(FactsBuilder& builder);

    void lowerFile(Node root);

private:
    /// The grammar's operator precedence is unsound (`a + b.c` is `(a + b).c`), so an expression is flattened into
    /// these and parsed again.
    struct Piece {
        enum class Kind : std::uint8_t { Operand, Prefix, Suffix, Infix };

        Kind kind {};
        Node node;
    };
    using Pieces = std::span<const Piece>;

    /// How a pattern treats a bare name.
    enum class Binding : std::uint8_t { Matches, Let, Var };

    /// Without backticks.
    Word wordOf(Node identifier) const;
    /// The next sibling that is no comment: `nil` is a keyword to the grammar, so operands need not be named nodes.
    static Node after(Node node);
    static bool hasModifier(Node node, std::string_view modifier);

    // SwiftDeclarations.cpp
    /// False if the node declares nothing.
    bool declaration(Node node);
    void importDeclaration(Node node);
    void typeDeclaration(Node node);
    void extension(Node node);
    ExprId constrainExtension(ExprId extended, Node constraints);
    void inheritance(DeclId id, Node node);
    void enumCases(Node node);
    void typeAlias(Node node);
    void memberwiseInitialiser(DeclId id, Node body);
    DeclId declareEntity(DeclKind kind, Word name, Node node, Node body);
    void applyModifiers(DeclId id, Node node);
    void attributes(DeclId id, Node node);
    ExprId attribute(Node node);

    // SwiftMembers.cpp
    void function(Node node);
    std::uint64_t parameters(Node node, bool hasLabels);
    void variables(Node node);
    void variable(Node node, Node target, bool isFirst);
    void accessors(DeclId id, Node block);
    void accessor(DeclId id, Node node, const char* impliedName);
    /// Lowers the statements of a function, of which a lone expression is its result.
    void body(Node statements);

    // SwiftTypes.cpp
    ExprId type(Node node);
    ExprId userType(Node node);
    ExprId typeName(Node identifier);
    ExprId annotatedType(Node colon);
    ExprId functionType(Node node);
    ExprId tupleType(Node node);
    ExprId tupleOf(Range range, const std::vector<Node>& labels, const ExprList& items, bool areTypes);
    ExprId generic(const char* name, const ExprList& arguments);
    ExprId optionalOf(ExprId type);
    void typeParameters(Node node);
    void constraints(Node clause);
    void constrainedPath(Node node);

    // SwiftStatements.cpp
    /// The value of a lone expression, `if` or `switch`.
    ExprId statements(Node list);
    ExprId statement(Node node);
    ExprId block(Node open);
    ExprId ifStatement(Node node);
    void guardStatement(Node node);
    /// Returns the node that ends the list.
    Node conditions(Node first);
    Node condition(Node first);
    ExprId switchStatement(Node node);
    void switchEntry(Node entry, ExprId subject, ExprList& results);
    void forStatement(Node node);
    void catchBlock(Node node);
    void controlTransfer(Node node);

    // SwiftPatterns.cpp
    /// Lowers the nodes from `first` up to `end`, which the grammar does not always wrap in one.
    void pattern(Node first, Node end, ExprId subject, Binding binding);
    void casePattern(Node dot, ExprId enumeration, ExprId subject, Binding binding);
    void tuplePattern(Node open, const char* operation, ExprId whole, Binding binding);
    void expressionPattern(Node node, ExprId subject, Binding binding);
    void bind(Node name, ExprId value, Binding binding);

    // SwiftOperators.cpp
    ExprId expression(Node node);
    static void flatten(Node node, std::vector<Piece>& pieces);
    ExprId infix(Pieces& pieces, int lowest);
    ExprId applyInfix(Node token, ExprId left, Pieces& pieces, int level);
    ExprId prefixed(Pieces& pieces);
    ExprId postfixed(Pieces& pieces);
    ExprId suffixes(ExprId value, Pieces& pieces);
    ExprId specialised(ExprId name, Pieces& pieces);
    ExprId keyPath(Pieces& pieces);

    // SwiftExpressions.cpp
    ExprId primaryExpression(Node node);
    ExprId anyExpression(Node node);
    ExprId identifier(Node node);
    Word projected(Node identifier) const;
    ExprId selfType();
    ExprId ambiguousType(Node node);
    ExprId literalAsType(Node node);
    ExprId self();
    ExprId navigation(ExprId receiver, Node suffix);
    ExprId call(ExprId callee, Node suffix, Node trailingSuffix = {});
    ExprList arguments(Node list);
    ExprId closure(Node node);
    ExprId shorthandParameter(std::size_t index);
    ExprId tuple(Node node);
    ExprId collection(Node node, const char* operation);

    FactsBuilder& m_builder;
    ConditionalCode m_conditionals;
    DeclId m_closure {}; ///< The innermost one, which `$0` belongs to.
    ExprId m_selfBound {}; ///< In an extension `where Self: T`, an instance of T.
    std::uint32_t m_bindingsVisibleFrom = 0; ///< The end of the value that a pattern is being matched against.
};

} // namespace ontoscope::swift
