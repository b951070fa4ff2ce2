#include "ontology/languages/typescript/HostGlobals.h"
#include "ontology/languages/typescript/TypeScriptLowering.h"

#include <algorithm>

// JavaScript declares by assigning: `this.a = …`, `A.prototype.b = …`, `f.c = …`, `exports.d = …`.
namespace ontoscope::typescript {
namespace {

/// More assignments than this say nothing new about a type.
constexpr std::size_t typedAssignments = 8;

/// `A` of `A.prototype`.
Node classOfPrototype(Node node)
{
    return node.is("member_expression"_kind) && node["property"].text() == "prototype" ? node["object"] : Node();
}

bool isGlobalObject(std::string_view name)
{
    return name == "window" || name == "globalThis" || name == "global";
}

/// `a = a || {}` only makes sure that there is an object; this gives the object.
Node withoutGuard(Node target, Node value)
{
    const bool isGuard = value["operator"].is("||"_token, "??"_token) && value["left"].text() == target.text();
    return isGuard ? value["right"] : value;
}

/// `this.f = this.f.bind(this)` replaces a method, and declares nothing.
bool rebinds(Node target, Node value)
{
    const Node callee = value["function"];
    return callee["property"].text() == "bind" && callee["object"].text() == target.text();
}

} // namespace

ExprId Lowering::lowerAssignment(Node node)
{
    const Node target = unwrapped(node["left"]);
    const Node value = node["right"];
    if (node.is("augmented_assignment_expression"_kind)
        && !node["operator"].is("?\?="_token, "||="_token, "&&="_token)) {
        const ExprId use = lowerExpression(target);
        m_builder.setRole(pathOf(use), Role::Write);
        lowerExpression(value);
        return use;
    }
    if (node.has("using"_token)) {
        bind({ .kind = DeclKind::Constant, .name = target, .range = node.range(), .commented = node }, value);
        return ExprId::None;
    }
    if (target.is("object_pattern"_kind, "array_pattern"_kind)) {
        const ExprId source = lowerExpression(value);
        lowerPattern(target, source, {});
        return source;
    }
    if (isExportsObject(target) || isExportsObject(target["object"]))
        m_builder[DeclId::File].flags |= isCommonJsFlag;
    if (target.is("member_expression"_kind) && isExportsObject(target))
        return lowerWholeExport(value, node);
    if (const std::optional<ExprId> declared = lowerMemberDeclaration(node))
        return *declared;
    return lowerPlainAssignment(target, value, node);
}

ExprId Lowering::lowerPlainAssignment(Node target, Node value, Node statement)
{
    const DeclId holder = std::exchange(m_holder, DeclId::None);
    const ExprId written = lowerExpression(target);
    const ExprId use = pathOf(written);
    m_builder.setRole(use, Role::Write);
    // What may be assigned depends on the declared type, not on the flow.
    if (m_facts[use].kind == ExprKind::Name || m_facts[use].kind == ExprKind::Member)
        m_builder[use].detail = 0;
    const ExprId assigned = lowerExpression(value);
    m_holder = holder;
    if (!value)
        return assigned;

    const bool isField = target["object"].is("this"_kind) && m_receiver.container.type != DeclId::None
        && m_facts[use].kind == ExprKind::Member && !rebinds(target, value)
        && !m_facts[m_builder.declaredAround(target["index"].text())].has(DeclFlag::Local);
    ExprId type {};
    if (isField) {
        type = docType(docOf(statement), "type");
        const Range brackets { target.child("["_token).start(), target.end() };
        const Word name = m_facts[use].isUse() ? wordAt(m_facts.rangeOf(use)) : wordAt(brackets);
        m_fieldAssignments.push_back({ m_receiver, target, name, use, assigned, type });
    }
    // Where the target takes its type from what is assigned, it can expect nothing.
    const bool isInferred
        = target.is("identifier"_kind) && m_assignedValues.contains(m_builder.declaredAround(target.text()));
    if (!isInferred)
        m_builder.expect(assigned, type != ExprId::None ? m_builder.instanceOf(type) : written);
    noteAssigned(target, use, assigned);
    return assigned;
}

void Lowering::noteAssigned(Node target, ExprId use, ExprId value)
{
    if (m_facts[use].kind != ExprKind::Name && m_facts[use].kind != ExprKind::Member)
        return;
    if (target.is("identifier"_kind, "shorthand_property_identifier_pattern"_kind)) {
        if (const auto values = m_assignedValues.find(m_builder.declaredAround(target.text()));
            values != m_assignedValues.end())
            values->second.push_back(value);
    }
    m_builder[use].detail = 0;
    const bool says = value != ExprId::None && m_facts[value].kind != ExprKind::Null;
    m_builder.refine(use, says ? operate(operation::assigned, use, { value }) : ExprId::None);
    m_reassigned.push_back(use);
}

/// An array that starts empty takes its type from what is pushed.
void Lowering::notePush(Node callee, const ExprList& arguments)
{
    if (callee["property"].text() != "push" || !callee["object"].is("identifier"_kind))
        return;
    const auto values = m_assignedValues.find(m_builder.declaredAround(callee["object"].text()));
    if (values == m_assignedValues.end() || arguments.empty() || arguments.front() == ExprId::None)
        return;
    const ExprId parent = m_facts[arguments.front()].parent;
    values->second.push_back(m_builder.intrinsic(operation::array, {}, { arguments.front() }));
    m_builder[arguments.front()].parent = parent;
}

std::optional<ExprId> Lowering::lowerMemberDeclaration(Node node)
{
    const Node target = node["left"];
    const Node object = target["object"];
    const Node value = withoutGuard(target, node["right"]);
    const bool isComputed = target.is("subscript_expression"_kind);
    if (!object || object.is("this"_kind) || (isComputed && !target["index"].is("string"_kind)))
        return {};
    const Word name = isComputed ? contentOf(target["index"]) : Word(target["property"]);
    if (isExportsObject(object)) {
        const bool isPlaceholder = value.text().ends_with("void 0") || value.is("undefined"_kind);
        const DeclId earlier = memberOf({ DeclId::File }, name.text);
        if (isPlaceholder || earlier != DeclId::None)
            return {};
        return m_builder.declaration(bindExport(name, value, node.range(), node));
    }
    if (name.text == "prototype" && containerOf(target).type != DeclId::None) {
        if (value.is("object"_kind)) {
            lowerExpression(object);
            lowerProperties(value, containerOf(target));
            return ExprId::None;
        }
        const bool isCreated = value["function"].text() == "Object.create";
        if (lowerInheritance(object, isCreated ? classOfPrototype(value["arguments"].first()) : value["constructor"]))
            return ExprId::None;
    }

    Naming naming { .kind = DeclKind::Field, .name = name, .range = node.range(), .commented = node };
    const Container container = containerOf(object);
    if (container.type != DeclId::None) {
        if (memberOf(container, name.text) != DeclId::None || name.text == "constructor" || name.text == "prototype")
            return {};
        lowerExpression(object);
        naming.scope = m_facts[container.type].inner;
        naming.type = docType(docOf(node), "type");
        naming.receiver = receiverFor(container);
        const DeclId id = bind(naming, value);
        finishMember(id, container);
        return m_builder.declaration(id);
    }

    if (m_isJavaScript && isGlobalObject(object.text()) && m_builder.declaredAround(object.text()) == DeclId::None
        && (isFunctionExpression(value)
            || value.is("object"_kind, "class"_kind, "identifier"_kind, "new_expression"_kind)))
        return lowerGlobalAssignment(naming, value);

    // A function that the top of a file adds to an object from elsewhere.
    if (!m_isJavaScript || !isFunctionExpression(value) || !isPath(object) || m_builder.scope() != ScopeId::File)
        return {};
    const Node type = classOfPrototype(object);
    const ExprId receiver = type ? m_builder.instanceOf(lowerExpression(type)) : lowerExpression(object);
    naming.receiver = { .value = receiver };
    const DeclId id = bind(naming, value);
    m_builder[id].owner = m_builder.make(ExprKind::TypeOf, receiver);
    return m_builder.declaration(id);
}

std::optional<ExprId> Lowering::lowerGlobalAssignment(Naming naming, Node value)
{
    if (isHostGlobal(naming.name.text))
        return {};
    const std::uint32_t start = naming.range.start;
    naming.kind = DeclKind::Variable;
    naming.scope = m_builder.addScope(ScopeKind::Global, { start, start });
    const DeclId id = value.is("identifier"_kind)
        ? declareAlias(naming.name, naming.range, lowerAliasTarget(value), naming.scope)
        : bind(naming, value);
    m_builder[id].flags |= DeclFlag::Exported;
    return m_builder.declaration(id);
}

/// The calls that do what `class` and `export` do.
bool Lowering::lowerDeclaringCall(Node call)
{
    if (!m_isJavaScript)
        return false;
    const Node callee = call["function"];
    const std::string_view name = callee["property"] ? callee["property"].text() : callee.text();
    const Node first = call["arguments"].first();
    const Node second = first.next();
    bool isHandled = false;
    if (name == "inherits") {
        isHandled = lowerInheritance(first, second);
    } else if (name == "__exportStar" && requiredString(first) && m_builder.scope() == ScopeId::File) {
        m_builder.addReexport(lowerExpression(first));
        isHandled = true;
    } else if (callee["object"].text() != "Object") {
        return false;
    } else if (name == "setPrototypeOf") {
        isHandled = lowerInheritance(classOfPrototype(first), classOfPrototype(second));
    } else if (const Container container = isExportsObject(first) ? Container { DeclId::File } : containerOf(first);
        container.type == DeclId::None) {
        return false;
    } else if (name == "assign" && second.is("object"_kind) && !second.next()) {
        lowerExpression(first);
        lowerProperties(second, container);
        isHandled = true;
    } else if (name == "defineProperty" && second.is("string"_kind) && second.next().is("object"_kind)
        && memberOf(container, contentOf(second).text) == DeclId::None) {
        lowerExpression(first);
        lowerDescriptor(contentOf(second), second.next(), call.range(), container);
        isHandled = true;
    }
    if (isHandled)
        m_builder.setRole(lowerExpression(callee), Role::Call);
    return isHandled;
}

void Lowering::lowerProperties(Node object, const Container& container)
{
    const bool isExport = container.type == DeclId::File;
    const Receiver receiver = receiverFor(container);
    for (const Node property : object.children()) {
        const Node key = property.is("pair"_kind) ? property["key"] : property;
        if (isExport && property.is("spread_element"_kind)) {
            m_builder.addReexport(lowerExpression(property.first()));
        } else if (isExport && property.is("pair"_kind, "shorthand_property_identifier"_kind)) {
            if (key.is("computed_property_name"_kind))
                lowerExpression(key.first());
            bindExport(keyOf(key), key == property ? property : property["value"], property.range(), property);
        } else if (key.text() == "constructor") {
            lowerExpression(property["value"]);
        } else if (const DeclId id = lowerProperty(property, container, receiver, {}); id != DeclId::None) {
            finishMember(id, container);
        }
    }
}

void Lowering::lowerDescriptor(Word name, Node descriptor, Range range, const Container& container)
{
    const DeclId id = declare(DeclKind::Property, name, range, m_facts[container.type].inner);
    describe(id, descriptor, descriptor.parent().parent());
    finishMember(id, container);
    if (name.text == "__esModule")
        m_builder[id].flags |= DeclFlag::Synthetic;

    const Container parts { declareObject(descriptor.range()) };
    const DeclId holder = std::exchange(m_holder, DeclId::None);
    for (const Node property : descriptor.children()) {
        if (const DeclId part = lowerProperty(property, parts, receiverFor(container), {}); part != DeclId::None)
            m_builder[part].flags |= DeclFlag::Unlisted;
    }
    m_holder = holder;
    if (const DeclId getter = memberOf(parts, "get"); getter != DeclId::None)
        m_builder[id].value = m_builder.call(m_builder.declaration(getter));
    else
        m_builder[id].value = m_builder.declaration(memberOf(parts, "value"));
}

bool Lowering::lowerInheritance(Node derived, Node base)
{
    const DeclId id = containerOf(derived).type;
    if (m_facts[id].kind != DeclKind::Class || !(isPath(base) || requiredString(base)))
        return false;
    lowerExpression(derived);
    m_builder.addBase(id, lowerExpression(base));
    return true;
}

Lowering::Container Lowering::containerOf(Node object)
{
    if (object.is("identifier"_kind))
        return containerOf(m_builder.declaredAround(object.text()));
    if (!object.is("member_expression"_kind))
        return {};
    const Container outer
        = isExportsObject(object["object"]) ? Container { DeclId::File } : containerOf(object["object"]);
    if (classOfPrototype(object))
        return outer.isStatic ? Container { outer.type } : Container {};
    return outer.type != DeclId::None ? containerOf(memberOf(outer, object["property"].text())) : outer;
}

Lowering::Container Lowering::containerOf(DeclId id)
{
    const DeclKind kind = m_facts[id].kind;
    if (kind == DeclKind::Class)
        return m_isJavaScript ? Container { id, true } : Container {};
    if (const auto object = m_objects.find(id); object != m_objects.end())
        return m_isJavaScript || isFunction(kind) ? Container { object->second } : Container {};
    // `var app = module.exports = {}` names one object twice; the inner declaration is the later one.
    if (const Expr& value = m_facts[m_facts[id].value];
        isData(kind) && value.kind == ExprKind::Declaration && value.declaration() > id)
        return containerOf(value.declaration());
    if (!isFunction(kind) || m_facts[id].inner == ScopeId::None || m_facts[id].expression != ExprId::None)
        return {};
    const DeclId object = declareObject(m_facts[id].nameRange);
    const DeclId link = declare(DeclKind::Constant, implied::properties, m_facts[id].nameRange, m_facts[id].inner);
    m_builder[link].value = m_builder.instanceOf(m_builder.declaration(object));
    return { m_objects[id] = object };
}

Lowering::Receiver Lowering::receiverFor(const Container& container)
{
    const ExprId type = m_builder.declaration(container.type);
    if (container.type == DeclId::File)
        return { .value = type };
    return { .value = container.isStatic ? type : m_builder.instanceOf(type), .container = container };
}

DeclId Lowering::memberOf(const Container& container, std::string_view name) const
{
    const NameId wanted = m_facts.find(name);
    if (wanted == NameId::None)
        return DeclId::None;
    for (const DeclId id : m_facts.declaredIn(m_facts[container.type].inner, wanted)) {
        const Decl& decl = m_facts[id];
        if (container.type == DeclId::File ? decl.has(DeclFlag::ExportOnly)
                                           : decl.has(DeclFlag::Static) == container.isStatic)
            return id;
    }
    return DeclId::None;
}

void Lowering::finishMember(DeclId id, const Container& container)
{
    if (container.type == DeclId::File) {
        m_builder[DeclId::File].flags |= isCommonJsFlag;
        exportOnly(id);
        return;
    }
    Decl& decl = m_builder[id];
    decl.flags.set(DeclFlag::Static, container.isStatic);
    if (hoistingScope() == ScopeId::File)
        decl.flags.set(DeclFlag::Unlisted, false);
    // It is written outside its type, so an outline shows it where it stands.
    decl.parent = DeclId::None;
    for (ScopeId scope = m_builder.scope(); scope != ScopeId::None; scope = m_facts[scope].parent) {
        if (m_facts[m_facts[scope].owner].isEntity()) {
            decl.parent = m_facts[scope].owner;
            break;
        }
    }
}

void Lowering::finishAssignments()
{
    std::ranges::stable_partition(
        m_fieldAssignments, [](const FieldAssignment& assignment) { return assignment.receiver.isInConstructor; });
    for (const FieldAssignment& assignment : m_fieldAssignments) {
        const Container& container = assignment.receiver.container;
        DeclId id = memberOf(container, assignment.name.text);
        if (id == DeclId::None && m_isJavaScript && !assignment.name.text.starts_with('#')) {
            id = declare(DeclKind::Field, assignment.name, assignment.target.range(), m_facts[container.type].inner);
            describe(id, {}, assignment.target.parent());
            m_builder[id].type = assignment.type;
            m_builder[id].flags.set(DeclFlag::Static, container.isStatic);
            if (!m_facts[m_facts[id].parent].range.contains(assignment.target.start()))
                m_builder[id].parent = DeclId::None;
            if (!assignment.receiver.isInConstructor && m_facts[container.type].bases != ListId::None)
                m_builder[id].flags |= isProvisionalFlag;
            else
                m_builder[assignment.use].role = Role::None;
            m_assignedValues.try_emplace(id);
        }
        if (const auto values = m_assignedValues.find(id); values != m_assignedValues.end()) {
            values->second.push_back(assignment.value);
            // The field takes its type from this value, so it can expect nothing of it.
            const ExprId context = m_facts[assignment.value].parent;
            if (m_facts[context].kind == ExprKind::Context && m_facts[id].type == ExprId::None
                && !m_facts[id].has(isProvisionalFlag))
                m_builder[context].operand = ExprId::None;
        }
    }
    for (const DeclId id : m_facts.decls()) {
        const auto found = m_assignedValues.find(id);
        if (found == m_assignedValues.end())
            continue;
        ExprList& values = found->second;
        std::erase_if(values, [this](ExprId value) { return m_facts[value].kind == ExprKind::Null; });
        values.resize(std::min(values.size(), typedAssignments));
        if (const ExprId value = unite(values); value != ExprId::None)
            m_builder[id].value = value;
    }
}

} // namespace ontoscope::typescript
