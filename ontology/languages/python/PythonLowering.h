#pragma once

#include "ontology/languages/python/Python.h"
#include "ontology/lowering/FactsBuilder.h"

#include <map>
#include <set>

namespace ontoscope::python {

/// A name is declared by its first binding in a function, class or module; later bindings are writes to it.
class Lowering {
public:
    explicit Lowering(FactsBuilder& builder);
    void lowerModule(Node root);

private:
    /// `self.name = value`, which declares a field unless the class turns out to have the name.
    struct SelfAssignment {
        Node name;
        Node statement;
        ExprId use {};
        ExprId type {};
        ExprId value {};
    };

    /// The module, class or function whose body is being lowered.
    struct Frame {
        ScopeId scope {};
        DeclId owner {};
        Frame* outer = nullptr;
        std::string_view selfName;
        std::vector<std::string_view> globals;
        std::vector<std::string_view> nonlocals;
        ExprList yields;
        std::vector<SelfAssignment> selfAssignments;
        bool isEnum = false;
    };

    struct Assignment {
        ExprId target {};
        ExprId value {};
        DeclId variable {};
    };

    /// What a definition's decorators say of it.
    struct Decoration {
        DeclFlags flags;
        bool isProperty = false;
        bool isClassMethod = false;
        bool changesMembers = false;
        bool isPresent = false;
    };

    // PythonStatements.cpp
    void block(Node node);
    void statement(Node node);
    void compound(Node node);
    void ifStatement(Node node);
    void withItem(Node item, bool isAsync);
    void exceptClause(Node clause);
    void tryStatement(Node node);
    void matchCase(Node clause, ExprId subject);
    void pattern(Node node, ExprId value);
    void classPattern(Node node, ExprId value);
    /// Narrows what a condition tests, given how it came out.
    void assume(Node condition, bool holds);

    // PythonImports.cpp
    void importStatement(Node node);
    void importFrom(Node node);
    ExprId modulePath(Node dotted, ExprId package = {});
    void bindImport(Node name, Node whole, ExprId target);
    void exportList(Node list);
    void attributeList(Node list);

    // PythonDefinitions.cpp
    Decoration decorators(Node decorated);
    void function(Node node, const Decoration& decoration);
    void parameters(Node list, DeclId function, ScopeId annotationScope);
    void receiver(DeclId function, const Decoration& decoration);
    void requestFixtures(DeclId function);
    ExprId lambda(Node node);
    void classDefinition(Node node, const Decoration& decoration);
    void classBases(Node list, DeclId type, Frame& frame);
    void declareAssignedFields(const Frame& frame);
    void typeParameters(Node list);
    void typeAlias(Node node);

    // PythonBindings.cpp
    ExprId assignment(Node node);
    bool declaresSpecial(Node target, Node value, Node whole);
    void assign(Node target, ExprId value, Node whole = {}, ExprId type = {});
    void assignName(Node name, ExprId value, Node whole, ExprId type);
    void assignAttribute(Node target, ExprId value, Node whole, ExprId type);
    void unpack(Node target, ExprId value);
    ScopeId bindingScope(std::string_view name) const;
    void noteFlow(const Assignment& assignment);
    void describeVariable(DeclId id, Node whole);

    // PythonExpressions.cpp
    ExprId expression(Node node);
    ExprList expressions(Node node);
    ExprId identifier(Node node);
    ExprId call(Node node);
    void noteReflection(Node callee, Node arguments);
    ExprId subscript(Node node);
    ExprId binary(Node node);
    ExprId boolean(Node node);
    ExprId conditional(Node node);
    ExprId string(Node node);
    ExprId dictionary(Node node);
    ExprId comprehension(Node node, const char* container);
    ExprId container(const char* name, const ExprList& elements);
    ExprId elementOf(ExprId iterable, bool isAsync);

    // PythonTypes.cpp
    ExprId type(Node node);
    ExprId genericType(Node base, const std::vector<Node>& arguments);
    ExprId callableType(const std::vector<Node>& arguments);
    ExprId quotedType(Node string);
    ExprId dottedType(Node node, Node last);

    Word word(Node node) const { return Word(node.text(), { node.start() + m_shift, node.end() + m_shift }); }
    bool isInClassBody() const { return m_builder.facts()[m_frame->scope].kind == ScopeKind::Type; }

    FactsBuilder& m_builder;
    Frame* m_frame = nullptr;
    std::uint32_t m_shift = 0; ///< Where the quoted type that is being lowered starts.
    bool m_mayFail = false; ///< In a `try` that expects a name or an import to be missing.
    std::set<NameId> m_probedNames; ///< Read in such a `try`: later code may rely on its having succeeded.
    std::vector<Assignment> m_assignments;
    std::map<DeclId, ExprList> m_laterValues;
    /// The subject and the class of each `isinstance` so far, by the offset of the call.
    std::unordered_map<std::uint32_t, std::pair<ExprId, ExprId>> m_typeTests;
};

/// The last identifier of `a.b.c`, `c(…)` or `c[…]`.
std::string_view lastName(Node node);
/// The text of a plain string literal; null if it has none or several parts.
Node stringContent(Node node);
Range docstringOf(Node statement);
Visibility visibilityOf(std::string_view name);
bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names);

} // namespace ontoscope::python
