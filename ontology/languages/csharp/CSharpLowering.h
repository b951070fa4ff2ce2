#pragma once

#include "ontology/languages/csharp/CSharpFacts.h"
#include "ontology/lowering/ConditionalCode.h"
#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope::csharp {

/// Takes out what the grammar misreads: `#if` directives, and the `?` of a conditional access.
void prepare(std::string& text);

/// Turns the syntax tree of one file into facts.
class Lowering {
public:
    explicit Lowering(FactsBuilder& builder);

    void lowerFile(Node root);

private:
    /// Without the `@` of a verbatim identifier.
    static Word wordOf(Node identifier);
    static bool hasModifier(Node node, std::string_view modifier);
    static Node initialValueOf(Node node)
    {
        return node.has("="_token) ? operandOf(node, node.child("="_token)) : Node();
    }
    static Node operandOf(Node node, Node after = {});
    void markInactive();

    // Namespaces and types: CSharpDeclarations.cpp
    void declarations(Node list);
    /// False if the node declares nothing.
    bool declaration(Node node);
    void usingDirective(Node node);
    void flushUsings();
    ScopeId namespaceScope(Node name, Range range);
    void topLevelStatement(Node node);
    void typeDeclaration(Node node);
    void baseList(DeclId id, Node list);
    void primaryConstructor(DeclId id, Node node, Node list);
    void enumMember(Node node);
    void delegateDeclaration(Node node);
    void extensionBlock(Node node);
    std::uint32_t typeParameters(Node node);
    DeclId declareEntity(DeclKind kind, Word name, Node node, Node body);
    void applyModifiers(DeclId id, Node node);
    void attributes(Node node, DeclId id = {});
    void attribute(Node node, DeclId id);

    // Members: CSharpMembers.cpp
    void field(Node node);
    void property(Node node);
    void function(Node node);
    void constructorInitializer(Node node);
    void accessors(DeclId id, Node node);
    void explicitInterface(DeclId id, Node node);
    /// Returns a hash of their types.
    std::uint32_t parameters(Node list, bool areImplied = false);
    DeclId parameter(Node name, Node type, Range range, bool isImplied);
    void functionBody(Node body);
    void initialiser(DeclId id, Node value);
    void limitCalls(DeclId id, Node type);

    // CSharpTypes.cpp
    ExprId type(Node node);
    ExprId simpleName(Node node, Spaces spaces, Role role);
    ExprId memberName(ExprId operand, Node node, Spaces spaces, Role role);
    ExprId withTypeArguments(ExprId name, Node node);
    ExprId tupleTypeOf(Node node);
    ExprId namedTuple(Node node, const ExprList& items, bool areTypes);
    ExprId arrayOf(ExprId element);

    // CSharpStatements.cpp
    void statement(Node node);
    void statements(Node parent);
    void localVariables(Node node, bool isConstant, ScopeId scope = {});
    DeclId declareLocal(Node name, ExprId type, ExprId value);
    void foreachStatement(Node node);
    void switchStatement(Node node);
    void catchClause(Node node);
    void addReturn(ExprId value);
    ExprId currentResult();

    // CSharpExpressions.cpp
    ExprId expression(Node node);
    ExprId anyExpression(Node node);
    ExprId qualifier(Node node);
    ExprId accessed(ExprId receiver, Node accessor);
    ExprId memberAccess(Node node, Spaces spaces);
    ExprId literal(Node node);
    ExprId invocation(Node node);
    ExprList arguments(Node list);
    ExprId argument(Node node);
    ExprId conditionalAccess(Node node);
    ExprId assignment(Node node);
    ExprId binary(Node node);
    ExprId unary(Node node);
    ExprId conditional(Node node);
    ExprId tuple(Node node);
    ExprId lambda(Node node);
    ExprId awaited(ExprId value);

    // CSharpAmbiguities.cpp
    static Node argumentsAfterTypeArgument(Node comparison);
    ExprId genericCall(Node comparison, Node list);
    ExprId typeReadAsValue(Node node);
    ExprId arithmetic(std::string_view token, Node left, Node right);
    ExprId cast(Node node);

    // CSharpCreations.cpp
    ExprId objectCreation(Node node);
    void objectInitializer(ExprId object, Node list);
    ExprId arrayCreation(Node node);
    ExprId collection(Node list);
    static Node projectedName(Node value);
    ExprId anonymousObject(Node node);
    ExprId withExpression(Node node);
    ExprId query(Node node);
    void rangeVariable(Node name, ExprId declared, ExprId value, Node clause);
    void join(Node clause);

    // CSharpPatterns.cpp
    void pattern(Node node, ExprId subject);
    void recursivePattern(Node node, ExprId subject);
    void designation(Node node, ExprId type, ExprId value);
    void deconstruct(Node target, ExprId value);
    ExprId propertyPath(Node path, ExprId subject);
    ExprId switchExpression(Node node);
    ExprId part(ExprId whole, std::size_t index);

    FactsBuilder& m_builder;
    ConditionalCode m_conditionals;
    DeclId m_topLevel {}; ///< The function that top-level statements make up.
    /// Inactive ones, and the standard library's, whose stubs may be newer than the project: the others win.
    ExprList m_lateUsings;
    std::pair<Node, ExprId> m_lowered; ///< A node that already has its value, although the walk has yet to reach it.
};

} // namespace ontoscope::csharp
