#include "ontology/languages/python/PythonLowering.h"

namespace ontoscope::python {
namespace {

/// Those that leave a function's parameters, and a class's members, as they are written.
bool isTransparent(std::string_view decorator)
{
    return isOneOf(decorator,
        { "staticmethod", "classmethod", "abstractmethod", "overload", "override", "final", "deprecated", "dataclass",
            "runtime_checkable", "total_ordering", "unique", "contextmanager", "asynccontextmanager" });
}

Node nameOfParameter(Node parameter)
{
    while (parameter && !parameter.is("identifier"_kind))
        parameter = parameter.first();
    return parameter;
}

Range signatureOf(Node definition)
{
    return { definition.start(), definition.child(":"_token).start() };
}

} // namespace

Lowering::Decoration Lowering::decorators(Node decorated)
{
    Decoration decoration { .isPresent = true };
    for (const Node decorator : decorated.children()) {
        if (!decorator.is("decorator"_kind))
            continue;
        const Node written = decorator.first();
        const std::string_view name = lastName(written);
        const bool isAccessor = written.is("attribute"_kind) && isOneOf(name, { "setter", "getter", "deleter" });
        m_builder.setRole(expression(isAccessor ? written["object"] : written), isAccessor ? Role::Read : Role::Call);
        decoration.isProperty |= isAccessor || name.ends_with("property");
        decoration.isClassMethod |= name == "classmethod" || name == "classproperty";
        decoration.changesMembers |= !isTransparent(name);
        const auto mark = [&](DeclFlags flags, bool applies) { decoration.flags |= applies ? flags : DeclFlags(); };
        mark(DeclFlag::Static, name == "staticmethod" || name == "classmethod");
        mark(DeclFlag::Abstract, name.starts_with("abstract"));
        mark(DeclFlag::Forward, name == "overload");
        mark(DeclFlag::Override, name == "override");
        mark(DeclFlag::Deprecated, name == "deprecated");
        mark(contextManager, name.ends_with("contextmanager"));
        mark(fixture | DeclFlag::EntryPoint, name == "fixture");
        // `@app.route(…)`, `@registry.register`: the object keeps the function, and will call it.
        const Node target = written.is("call"_kind) ? written.first() : written;
        mark(DeclFlag::EntryPoint,
            !isAccessor && !isTransparent(name) && !name.ends_with("property")
                && (name.starts_with("register") || name == "receiver"
                    || (target.is("attribute"_kind) && target["object"].text() != "functools")));
    }
    decoration.flags.set(DeclFlag::Open, decoration.changesMembers);
    return decoration;
}

void Lowering::function(Node node, const Decoration& decoration)
{
    const Node name = node["name"];
    const bool isMethod = isInClassBody();
    DeclKind kind = DeclKind::Function;
    if (isMethod && decoration.isProperty)
        kind = DeclKind::Property;
    else if (isMethod)
        kind = name.text() == "__init__" ? DeclKind::Constructor : DeclKind::Method;
    const DeclId id = m_builder.declare(kind, name, node.range(), bindingScope(name.text()));
    Decl& decl = m_builder[id];
    decl.flags |= decoration.flags;
    decl.flags.set(DeclFlag::Async, node.has("async"_token));
    const bool isAtTestLevel = isMethod ? m_builder[m_frame->owner].has(DeclFlag::Test) : m_frame->outer == nullptr;
    decl.flags.set(DeclFlag::Test, name.text().starts_with("test") && isAtTestLevel && !decl.has(fixture));
    decl.visibility = visibilityOf(name.text());
    decl.signature = signatureOf(node);
    decl.doc = docstringOf(node["body"].first());
    if (isMethod && isOneOf(name.text(), { "__getattr__", "__getattribute__", "__new__", "__init_subclass__" }))
        m_builder[m_frame->owner].flags |= DeclFlag::Open;

    const ScopeId outside = m_builder.scope();
    const auto inside = m_builder.enter(id);
    typeParameters(node["type_parameters"]);
    // Annotations and defaults belong to the scope around the function, unless they need its type parameters.
    const ScopeId annotationScope = node["type_parameters"] ? m_builder.scope() : outside;
    parameters(node["parameters"], id, annotationScope);
    if (const Node result = node["return_type"]; result && kind != DeclKind::Constructor) {
        const auto annotation = m_builder.enter(annotationScope);
        m_builder[id].type = type(result);
    }

    Frame frame { .scope = m_builder.scope(), .owner = id, .outer = m_frame };
    m_frame = &frame;
    if (isMethod && (!decoration.flags.has(DeclFlag::Static) || decoration.isClassMethod))
        receiver(id, decoration);
    if (m_builder[id].has(DeclFlag::Test | fixture))
        requestFixtures(id);
    const std::size_t earlier = m_assignments.size();
    block(node["body"]);
    m_assignments.resize(earlier);
    if (!frame.yields.empty()) {
        m_builder[id].value = container(node.has("async"_token) ? "AsyncGenerator" : "Generator", frame.yields);
        m_builder[id].flags.set(DeclFlag::Async, false);
    }
    m_frame = frame.outer;
}

void Lowering::parameters(Node list, DeclId function, ScopeId annotationScope)
{
    bool isKeywordOnly = false;
    for (const Node parameter : list.children()) {
        isKeywordOnly |= parameter.is("keyword_separator"_kind);
        const Node name = nameOfParameter(parameter);
        if (!name)
            continue;
        ExprId declared {};
        ExprId fallback {};
        {
            const auto annotation = m_builder.enter(annotationScope);
            declared = type(parameter["type"]);
            fallback = expression(parameter["value"]);
        }
        DeclFlags flags;
        flags.set(DeclFlag::KeywordOnly, isKeywordOnly);
        flags.set(DeclFlag::Optional, static_cast<bool>(parameter["value"]));
        if (name.parent().is("list_splat_pattern"_kind)) {
            flags = DeclFlag::Variadic;
            isKeywordOnly = true;
            declared = m_builder.make(ExprKind::Apply, m_builder.builtin("tuple"), { declared });
        } else if (name.parent().is("dictionary_splat_pattern"_kind)) {
            flags = DeclFlag::KeywordRest;
            declared
                = m_builder.make(ExprKind::Apply, m_builder.builtin("dict"), { m_builder.builtin("str"), declared });
        }
        Decl& decl
            = m_builder[m_builder.declare(DeclKind::Parameter, name, parameter.range(), m_builder[function].inner)];
        decl.flags |= flags;
        decl.spaces |= Space::Type;
        decl.type = declared;
        decl.value = fallback;
    }
}

void Lowering::receiver(DeclId function, const Decoration& decoration)
{
    const std::string_view name = m_builder.facts().nameOf(function).text;
    const bool takesClass
        = decoration.isClassMethod || isOneOf(name, { "__new__", "__init_subclass__", "__class_getitem__" });
    for (const DeclId id : m_builder.facts().declaredIn(m_builder.scope())) {
        if (m_builder[id].kind != DeclKind::Parameter)
            continue;
        if (m_builder[id].has(DeclFlag::Variadic | DeclFlag::KeywordRest))
            return;
        m_builder[id].flags |= DeclFlag::Receiver;
        m_builder[id].value = takesClass ? m_builder.selfType() : ExprId::None;
        // `self: T` says that the result has the receiver's type; the receiver is still this class.
        m_builder[id].type = ExprId::None;
        const Range range = m_builder[id].nameRange;
        m_frame->selfName = m_builder.text().substr(range.start, range.size());
        return;
    }
}

void Lowering::requestFixtures(DeclId function)
{
    const auto outside = m_builder.enter(m_builder[function].scope);
    for (const DeclId id : m_builder.facts().declaredIn(m_builder[function].inner)) {
        const Decl& decl = m_builder[id];
        if (decl.kind != DeclKind::Parameter
            || decl.has(DeclFlag::Receiver | DeclFlag::Optional | DeclFlag::Variadic | DeclFlag::KeywordRest))
            continue;
        const Word name(m_builder.text().substr(decl.nameRange.start, decl.nameRange.size()), decl.nameRange);
        const ExprId request = m_builder.name(name);
        m_builder[request].flags |= fixtureRequest | ExprFlag::Tentative;
        m_builder[id].flags |= fixture;
        m_builder[id].value = request;
    }
}

ExprId Lowering::lambda(Node node)
{
    const DeclId id = m_builder.declare(DeclKind::Function, {}, node.range());
    const ExprId value = m_builder.declaration(id);
    const ScopeId outside = m_builder.scope();
    const auto inside = m_builder.enter(id);
    parameters(node["parameters"], id, outside);
    Frame frame { .scope = m_builder.scope(), .owner = id, .outer = m_frame };
    m_frame = &frame;
    m_builder.addReturn(expression(node["body"]));
    m_frame = frame.outer;
    return value;
}

void Lowering::classDefinition(Node node, const Decoration& decoration)
{
    const Node name = node["name"];
    const DeclId id = m_builder.declare(DeclKind::Class, name, node.range(), bindingScope(name.text()));
    Decl& decl = m_builder[id];
    decl.flags |= decoration.flags;
    decl.flags.set(DeclFlag::Complete, name.text() == "object");
    decl.flags.set(DeclFlag::Test, name.text().starts_with("Test") || node["superclasses"].text().contains("Test"));
    decl.visibility = visibilityOf(name.text());
    decl.signature = signatureOf(node);
    decl.doc = docstringOf(node["body"].first());

    Frame frame { .owner = id, .outer = m_frame };
    const bool isGeneric = static_cast<bool>(node["type_parameters"]);
    if (!isGeneric)
        classBases(node["superclasses"], id, frame);
    const auto inside = m_builder.enter(id);
    typeParameters(node["type_parameters"]);
    if (isGeneric)
        classBases(node["superclasses"], id, frame);
    frame.scope = m_builder.scope();
    m_frame = &frame;
    block(node["body"]);
    declareAssignedFields(frame);
    m_frame = frame.outer;

    // A decorator may write the constructor, as `dataclass` does; an inherited one then says nothing.
    if (decoration.isPresent && m_builder.declared(frame.scope, "__init__") == DeclId::None) {
        const auto constructor = m_builder.enter(m_builder.declare(DeclKind::Constructor, "__init__", name.range()));
        m_builder[m_builder.declare(DeclKind::Parameter, "args", name.range())].flags |= DeclFlag::Variadic;
        m_builder[m_builder.declare(DeclKind::Parameter, "kwargs", name.range())].flags |= DeclFlag::KeywordRest;
    }
}

void Lowering::classBases(Node list, DeclId type, Frame& frame)
{
    for (const Node base : list.children()) {
        if (base.is("keyword_argument"_kind)) {
            expression(base["value"]);
            if (base["name"].text() == "metaclass" && lastName(base["value"]) != "ABCMeta")
                m_builder[type].flags |= DeclFlag::Open;
            continue;
        }
        const ExprId written = base.is("subscript"_kind) ? this->type(base) : expression(base);
        m_builder.addBase(type, written);
        const std::string_view name = lastName(base);
        frame.isEnum |= name.ends_with("Enum") || isOneOf(name, { "Flag", "IntFlag" });
    }
}

void Lowering::declareAssignedFields(const Frame& frame)
{
    for (const SelfAssignment& assigned : frame.selfAssignments) {
        DeclId id = m_builder.declared(frame.scope, assigned.name.text());
        if (id == DeclId::None) {
            id = m_builder.declare(
                DeclKind::Field, assigned.name, (assigned.statement ? assigned.statement : assigned.name).range());
            m_builder[id].flags |= assignedField;
            m_builder[id].value = assigned.value;
            m_builder[assigned.use].role = Role::None;
            describeVariable(id, assigned.statement);
        } else if (m_builder[id].kind == DeclKind::Field && assigned.value != ExprId::None) {
            m_laterValues[id].push_back(assigned.value);
        }
        if (m_builder[id].kind == DeclKind::Field && m_builder[id].type == ExprId::None)
            m_builder[id].type = assigned.type;
    }
}

void Lowering::typeParameters(Node list)
{
    for (const Node parameter : list.children()) {
        const DeclId id = m_builder.declare(DeclKind::TypeParameter, nameOfParameter(parameter), parameter.range());
        if (const Node constrained = parameter.child("constrained_type"_kind))
            m_builder.addBase(id, type(constrained.last()));
    }
}

void Lowering::typeAlias(Node node)
{
    const Node left = node["left"].first();
    const Node name = nameOfParameter(left);
    const DeclId id = m_builder.declare(DeclKind::TypeAlias, name, node.range(), bindingScope(name.text()));
    describeVariable(id, node);
    const auto inside = m_builder.enter(id);
    typeParameters(left.child("type_parameter"_kind));
    m_builder[id].type = type(node["right"]);
}

} // namespace ontoscope::python
