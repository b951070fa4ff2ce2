#pragma once

#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope::java {

/// Turns the syntax tree of one Java file into facts.
class JavaLowering {
public:
    explicit JavaLowering(FactsBuilder& builder)
        : m_builder(builder)
    {
    }

    void lowerFile(Node root);

private:
    struct Modifiers {
        Visibility visibility = Visibility::Internal;
        DeclFlags flags;
        bool isDefault = false;
    };

    // JavaImports.cpp
    void lowerPackage(Node node);
    void lowerImport(Node node);
    void lowerModule(Node node);
    ExprId lowerQualifier(Node name);

    // JavaDeclarations.cpp
    bool lowerDeclaration(Node node);
    void lowerTypeDeclaration(Node node, DeclKind kind);
    void lowerBases(DeclId type, Node node);
    void lowerComponents(DeclId record, Node node);
    void addEnumMembers(DeclId enumeration);
    void lowerMembers(Node body);
    void lowerEnumConstant(Node node);
    void lowerFields(Node node);
    void lowerFunction(Node node, DeclKind kind);
    void lowerCompactConstructor(Node node);
    void lowerParameters(Node parameters);
    static std::uint32_t shapeOf(Node parameters);
    DeclId lowerAnonymousClass(ExprId base, Node body);
    void lowerError(Node error);
    DeclId declareMember(DeclKind kind, Node name, Node node, const Modifiers& modifiers);
    DeclId enclosingType() const;

    // JavaAnnotations.cpp
    Modifiers lowerModifiers(Node declaration);
    ExprId lowerAnnotation(Node node);
    bool isLombok(Node annotation) const;
    void addGeneratedAccessors(DeclId field, Node declaration);

    // JavaTypes.cpp
    ExprId lowerType(Node node);
    ExprId lowerTypeName(Node node, Spaces spaces);
    ExprId applyTypeArguments(ExprId generic, Node arguments);
    ExprId withDimensions(ExprId element, Node dimensions);
    ExprId arrayOf(ExprId element);
    void lowerTypeParameters(Node parameters);

    // JavaStatements.cpp
    void lowerChildren(Node node);
    bool lowerStatement(Node node);
    void lowerReturn(Node node);
    void lowerLocals(Node node);
    DeclId declareLocal(Node name, Node node, ExprId type);
    void lowerIf(Node node);
    void lowerLoop(Node node);
    void lowerForEach(Node node);
    void lowerCatch(Node node);
    void lowerResource(Node node);
    ExprId lowerSwitch(Node node);
    void lowerSwitchLabel(Node label, ExprId subject);
    ExprId lowerCondition(Node node);
    void lowerPattern(Node node, ExprId subject);

    // JavaExpressions.cpp
    ExprId lower(Node node);
    ExprId lowerLiteral(Node node);
    ExprId lowerOperand(Node node);
    ExprId lowerReceiver(Node node);
    ExprId lowerFieldAccess(Node node, Spaces spaces);
    ExprId lowerInvocation(Node node);
    ExprId lowerCreation(Node node);
    ExprId lowerArrayCreation(Node node);
    void lowerConstructorCall(Node node);
    ExprList lowerArguments(Node arguments);
    ExprId lowerLambda(Node node);
    ExprId lowerMethodReference(Node node);
    ExprId lowerAssignment(Node node);
    ExprId lowerOperator(Node node);
    ExprId lowerCast(Node node);
    ExprId lowerTernary(Node node);

    FactsBuilder& m_builder;
    ExprList* m_yields = nullptr; ///< The values of the innermost switch expression.
    bool m_importsLombok = false;
};

/// Whether a condition binds a pattern's variables when it has this outcome.
bool bindsWhen(Node condition, bool outcome);
/// Nameless for `_`.
Word bindingName(Node name);
/// Where the text that presents a variable ends: after a short initialiser, else before it.
std::uint32_t signatureEnd(Node declarator);

} // namespace ontoscope::java
