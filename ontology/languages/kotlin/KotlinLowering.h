#pragma once

#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope::kotlin {

/// Turns the syntax tree of one Kotlin file, as prepare() has respelt it, into facts.
class KotlinLowering {
public:
    /// `annotations` is the root of the tree of annotationsOf() the file, if it has any.
    KotlinLowering(FactsBuilder& builder, Node annotations)
        : m_builder(builder)
        , m_nextAnnotation(annotations.first())
    {
    }

    void lowerFile(Node root);

private:
    struct Modifiers {
        Visibility visibility = Visibility::Public;
        DeclFlags flags;
        std::uint32_t start = 0; ///< Of the declaration, with its annotations.
        Node contextParameters;
        std::string_view jvmName; ///< What Java calls it, if an annotation says so.
    };
    /// That `subject` has the type of `value` when a condition has this outcome.
    struct Narrowing {
        ExprId subject {};
        ExprId value {};
        bool outcome = true;
    };
    using Narrowings = std::vector<Narrowing>;
    /// What `return@label` and `this@label` can name.
    struct Labelled {
        std::string_view label;
        DeclId declaration {};
    };

    // KotlinFile.cpp
    Word wordOf(Node node) const;
    Word bindingName(Node node) const;
    ExprId lowerPackageName(Node node);
    void lowerPackage(Node node);
    void lowerImport(Node node);
    Modifiers lowerAnnotationsBefore(std::uint32_t offset);

    Modifiers lowerModifiers(Node declaration, Node name);
    DeclId declare(DeclKind kind, Word name, Node node, const Modifiers& modifiers, Node body);
    DeclId enclosingType() const;
    void lowerError(Node error);

    // KotlinClasses.cpp
    void lowerClass(Node node);
    DeclId lowerObject(Node node);
    DeclId lowerPrimaryConstructor(DeclId type, Node node);
    void lowerSupertypes(DeclId type, Node node);
    void lowerClassBody(Node body);
    void lowerSecondaryConstructor(Node node);
    void lowerEnumEntry(Node node);
    void addEnumMembers(DeclId enumeration);
    void addDataMembers(DeclId type, DeclId constructor);
    DeclId addMember(DeclKind kind, std::string_view name, DeclId origin, ExprId type);

    // KotlinDeclarations.cpp
    bool lowerDeclaration(Node node);
    ExprId lowerFunction(Node node);
    void lowerFunctionBody(DeclId function, Node body);
    void lowerParameters(Node parameters);
    DeclId declareParameter(Node name, Range range, ExprId type, Node modifiers);
    void lowerReceiver(DeclId id, Node declaration);
    void declareContext(const Modifiers& modifiers);
    void lowerProperty(Node node);
    void lowerAccessor(DeclId property, Node accessor);
    void lowerLocal(Node node);
    ExprId lowerInitialiser(Node property);
    DeclId declareVariable(Node variable, Range range, ExprId value);
    void destructure(Node variables, ExprId value);
    void lowerTypeAlias(Node node);
    static std::uint32_t shapeOf(Node receiver, Node parameters);

    // KotlinTypes.cpp
    ExprId lowerType(Node node);
    ExprId lowerUserType(Node node, Spaces spaces);
    ExprId lowerFunctionType(Node node);
    ExprId lowerAsType(Node expression);
    ExprId applyTypeArguments(ExprId generic, Node arguments);
    void lowerTypeParameters(Node declaration);

    // KotlinStatements.cpp
    ExprId lowerStatements(Node parent);
    ExprId lowerBranch(Node body, const Narrowings& narrowings, bool outcome);
    void narrow(const Narrowings& narrowings, bool outcome, Range range);
    ExprId lowerCondition(Node node, Narrowings& narrowings);
    ExprId lowerIf(Node node);
    ExprId lowerWhen(Node node);
    void lowerWhenCondition(Node condition, ExprId subject, Narrowings& narrowings);
    ExprId lowerTry(Node node);
    void lowerLoop(Node node);
    ExprId lowerLabelled(Node node);
    void declareLabel(Node label);
    void useLabel(Node name);
    DeclId labelled(std::string_view label) const;
    ExprId lowerReturn(Node node);
    void lowerAssignment(Node node);

    // KotlinExpressions.cpp
    ExprId lower(Node node);
    void lowerChildren(Node node);
    ExprId lowerIdentifier(Node node);
    ExprId lowerOperand(Node node);
    ExprId lowerNumber(Node node);
    ExprId lowerString(Node node);
    ExprId lowerThis(Node node);
    ExprId lowerNavigation(Node node, Spaces spaces);
    ExprId lowerReference(Node node, ExprId operand);
    ExprId lowerUnary(Node node);
    ExprId lowerBinary(Node node);
    ExprId lowerCast(Node node);

    // KotlinCalls.cpp
    ExprId lowerCall(Node node);
    ExprId trailingLambda(Node lambda, ExprId callee, Node label);
    void lowerArguments(Node arguments, ExprList& values, Narrowings* firstHolds = nullptr);
    ExprId lowerLambda(Node node, std::string_view label, Node writtenLabel);
    ExprId lowerInfix(Node node);
    static bool isMisreadCall(Node comparison);
    bool isMisreadArguments(Node node) const;
    ExprId lowerMisreadCall(Node comparison);

    FactsBuilder& m_builder;
    Node m_nextAnnotation;
    std::vector<Labelled> m_labelled;
    DeclId m_function {}; ///< What a plain `return` leaves.
    Narrowing m_lastCast;
    ScopeId m_initialisers {}; ///< Sees the parameters of the primary constructor.
    /// The brackets or lambda that the grammar took for the right side of `>`, and what they are arguments of.
    std::vector<std::pair<Node, ExprId>> m_misreadCalls;
};

/// Whether control never leaves by the end of the statement.
bool jumps(Node statement);
bool isTypeNode(Node node);
/// The first child that is a type.
Node typeIn(Node parent);
/// The first named child after a token.
Node after(Node parent, NodeKind token);
/// The type before the name of an extension.
Node receiverOf(Node declaration);
bool hasModifier(Node declaration, std::string_view word);

} // namespace ontoscope::kotlin
