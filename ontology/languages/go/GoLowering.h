#pragma once

#include "ontology/languages/go/Go.h"
#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope::go {

/// Slices, maps and channels are generic types of the stubs. A defined type keeps its underlying type as its value.
class Lowering {
public:
    explicit Lowering(FactsBuilder& builder);

    // GoStatements.cpp
    void statement(Node node);

private:
    // GoDeclarations.cpp
    void importSpec(Node spec);
    void typeSpec(Node spec);
    void members(Node type, DeclId owner);
    void field(Node node, DeclId owner);
    void valueSpecs(Node declaration, DeclKind kind);
    void function(Node node);
    void receiver(Node list, DeclId method);
    /// Parameters, results and body, in the function's own scope.
    void signatureAndBody(Node node, DeclId function);
    void parameters(Node list, std::uint32_t visibleFrom);
    ExprId results(Node result, std::uint32_t visibleFrom);
    void typeParameters(Node list);
    DeclId declareEntity(DeclKind kind, Node name, Node whole, Node body = {});

    // GoStatements.cpp
    void statements(Node node);
    /// The value for each of `count` targets.
    ExprList valuesFor(Node right, std::size_t count);
    void assign(Node left, const ExprList& values, bool declares, std::uint32_t visibleFrom);
    void assignment(Node node);
    void typeSwitch(Node node);

    // GoExpressions.cpp
    ExprId expression(Node node);
    ExprList expressions(Node node);
    ExprId unary(Node node);
    ExprId binary(Node node);
    ExprId call(Node node);
    ExprId literalValue(Node body, ExprId type);
    ExprId type(Node node);
    ExprId standard(std::string_view name, const ExprList& arguments);

    FactsBuilder& m_builder;
};

std::size_t countOf(NodeRange nodes);

} // namespace ontoscope::go
