#include "ontology/languages/python/Python.h"
#include "ontology/languages/python/PythonModules.h"
#include "ontology/languages/python/PythonOperations.h"
#include "ontology/languages/python/PythonTwins.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope::python {
namespace {

/// The name of a class or function of the stubs; empty for anything else.
Name standardName(Semantics& semantics, TypeRef value)
{
    const Symbol symbol = (value->is(TypeKind::Meta) ? value->items.front() : value)->symbol;
    return semantics.isStub(symbol) ? semantics.nameOf(symbol) : Name();
}

void gatherTypeVariables(Semantics& semantics, TypeRef type, std::vector<Symbol>& found)
{
    if (type->is(TypeKind::Instance) && semantics.decl(type->symbol).kind == DeclKind::TypeParameter
        && !std::ranges::contains(found, type->symbol))
        found.push_back(type->symbol);
    for (const Binding& binding : type->bindings)
        gatherTypeVariables(semantics, binding.type, found);
    for (const TypeRef item : type->items)
        gatherTypeVariables(semantics, item, found);
}

/// As pytest looks: in the class and the module, then in each `conftest.py` above.
Lookup findFixture(Semantics& semantics, ExprRef request)
{
    const Name name = semantics.facts(request.file).nameOf(request.id);
    const auto fixtureIn = [&](const Lookup& found) -> Lookup {
        for (const Hit& hit : found.hits) {
            const Decl& decl = semantics.decl(hit.symbol);
            // A fixture that overrides another may ask for it.
            const bool isAsker = hit.symbol.file == request.file && decl.range.contains(semantics.expr(request).offset);
            if (!isFunction(decl.kind) || !decl.has(fixture) || isAsker)
                continue;
            const TypeRef result = semantics.callResult(hit.type);
            const Name wrapper = standardName(semantics, result);
            const bool isYielded = wrapper.text.ends_with("Generator") || wrapper.text.ends_with("Iterator");
            return { Outcome::Found, { { hit.symbol, isYielded ? semantics.typeArgument(result, 0) : result } } };
        }
        return {};
    };
    const TypeRef self = semantics.selfAt({ request.file, semantics.expr(request).scope });
    Lookup found = fixtureIn(semantics.lookupMember(request, self, name, Space::Value));
    if (!found)
        found = fixtureIn(semantics.lookupName(request, name, Space::Value));
    std::string_view folder = paths::folderOf(semantics.project().file(request.file).path);
    for (; !found && !folder.empty(); folder = paths::folderOf(folder)) {
        if (const FileId file = semantics.project().findFile(paths::join(folder, "conftest.py")); file != FileId::None)
            found = fixtureIn(
                semantics.lookupMember(request, semantics.valueOf({ file, DeclId::File }), name, Space::Value));
    }
    return found;
}

class PythonRules final : public Rules {
public:
    PythonRules()
        : Rules({ .bodySeesMembers = true,
              .namedArguments = true,
              .callMethod = "__call__",
              .indexMethod = "__getitem__" })
    {
    }

    TypeRef intrinsic(Semantics& semantics, ExprRef expression) const override
    {
        return evaluateOperation(semantics, expression);
    }

    TypeRef refine(Semantics&, TypeRef /*declared*/, TypeRef refined) const override { return refined; }

    TypeRef adjustValue(Semantics& semantics, Symbol symbol, TypeRef value) const override
    {
        const Decl& decl = semantics.decl(symbol);
        if (semantics.isStub(symbol) && semantics.nameOf(symbol) == "Any")
            return semantics.unknown();
        if (const TypeRef written = isData(decl.kind) ? typeFromStub(semantics, symbol) : nullptr)
            return written;
        // A descriptor in a class gives what its `__get__` does.
        if (decl.kind == DeclKind::Field && !decl.has(assignedField) && value->is(TypeKind::Instance)
            && !semantics.isStub(value->symbol)) {
            const TypeRef getter = semantics.memberType({ symbol.file }, value, "__get__");
            if (getter->is(TypeKind::Function) || getter->is(TypeKind::Overloads)) {
                const TypeRef owner = semantics.instance(semantics.ownerOf(symbol));
                const bool isTyped
                    = getter->is(TypeKind::Overloads) || semantics.decl(getter->symbol).type != ExprId::None;
                return isTyped ? semantics.callResult(getter, std::array { owner, semantics.meta(owner) })
                               : semantics.unknown();
            }
        }
        return value;
    }

    TypeRef adjustResult(Semantics& semantics, Symbol function, TypeRef result) const override
    {
        const Decl& decl = semantics.decl(function);
        if (const TypeRef written = decl.has(contextManager) ? nullptr : typeFromStub(semantics, function))
            result = written;
        if (decl.has(contextManager)) {
            const TypeRef yielded = semantics.typeArgument(result, 0);
            const bool isAsync = standardName(semantics, result).text.starts_with("Async");
            return standardType(
                semantics, function.file, isAsync ? "AsyncContextManager" : "ContextManager", { &yielded, 1 });
        }
        if (decl.has(DeclFlag::Async) && !standardName(semantics, result).text.starts_with("Async"))
            return standardType(semantics, function.file, "Awaitable", { &result, 1 });
        // `def copy(self: T) -> T`
        const FileFacts& facts = semantics.facts(function.file);
        if (result->is(TypeKind::Instance) && semantics.decl(result->symbol).kind == DeclKind::TypeParameter) {
            const Decl& receiver = facts[facts[decl.inner].firstDecl];
            const std::string_view written
                = semantics.project().file(function.file).text.text({ receiver.nameRange.end, receiver.range.end });
            if (receiver.has(DeclFlag::Receiver) && written.contains(semantics.nameOf(result->symbol).text))
                return semantics.selfAt({ function.file, decl.inner });
        }
        return result;
    }

    TypeRef apply(Semantics& semantics, ExprRef apply, TypeRef base) const override
    {
        if (!base->is(TypeKind::Meta))
            return nullptr;
        const Name form = standardName(semantics, base);
        const auto items = semantics.facts(apply.file)[semantics.expr(apply).items()];
        std::vector<TypeRef> arguments;
        for (const ExprId item : items)
            arguments.push_back(semantics.evaluateType({ apply.file, item }));
        switch (form.hash) {
        case hashText("Union"):
        case hashText("Optional"):
        case hashText("Literal"):
        case hashText("Annotated"):
        case hashText("ClassVar"):
        case hashText("Final"):
        case hashText("Required"):
        case hashText("NotRequired"):
        case hashText("InitVar"):
            return semantics.meta(semantics.unite(arguments));
        case hashText("type"):
            return semantics.meta(semantics.meta(semantics.unite(arguments)));
        case hashText("Generic"):
        case hashText("Protocol"):
            // They only list the class's type variables.
            return semantics.meta(semantics.intern({ .kind = TypeKind::Tuple, .items = std::move(arguments) }));
        default:
            break;
        }
        // An alias, generic in the type variables that it mentions.
        std::vector<Symbol> variables;
        gatherTypeVariables(semantics, base, variables);
        const auto targets = semantics.targetsOf({ apply.file, semantics.expr(apply).operand });
        if (targets.empty() || !isData(semantics.decl(targets.front()).kind) || variables.empty())
            return nullptr;
        Bindings bindings;
        for (std::size_t index = 0; index < std::min(variables.size(), arguments.size()); ++index)
            bindings.push_back({ variables[index], arguments[index] });
        return semantics.substitute(base, bindings);
    }

    TypeRef call(Semantics& semantics, ExprRef call, TypeRef callee) const override
    {
        const auto items = semantics.facts(call.file)[semantics.expr(call).items()];
        const Name name = items.empty() ? Name() : standardName(semantics, callee);
        if (name == "cast")
            return semantics.evaluateType({ call.file, items.front() });
        if (name == "NewType")
            return semantics.evaluate({ call.file, items.back() });
        if (name == "type")
            return items.size() == 1 ? semantics.meta(semantics.evaluate({ call.file, items.front() }))
                                     : semantics.unknown();
        if (name == "partial")
            return semantics.intern({ .kind = TypeKind::Intersection,
                .items = { semantics.evaluate({ call.file, items.front() }), semantics.unknown() } });
        if (name == "property" || name == "staticmethod" || name == "classmethod" || name == "NamedTuple"
            || name == "TypedDict" || name == "Enum")
            return semantics.unknown();
        return nullptr;
    }

    std::optional<std::vector<Symbol>> typeParameters(Semantics& semantics, Symbol type) const override
    {
        const FileFacts& facts = semantics.facts(type.file);
        const Decl& decl = facts[type.id];
        if (decl.kind != DeclKind::Class || facts[facts[decl.inner].firstDecl].kind == DeclKind::TypeParameter)
            return {};
        std::vector<Symbol> variables;
        for (const ExprId written : facts[decl.bases]) {
            if (facts[written].kind != ExprKind::Apply)
                continue;
            const TypeRef base = semantics.evaluateType({ type.file, written });
            if (base->is(TypeKind::Tuple))
                variables.clear();
            gatherTypeVariables(semantics, base, variables);
        }
        return variables;
    }

    void adjustBases(Semantics& semantics, Symbol type, std::vector<TypeRef>& bases) const override
    {
        std::erase_if(bases, [&](TypeRef base) {
            const Name name = standardName(semantics, base);
            return base->is(TypeKind::Tuple) || name == "Generic" || name == "Protocol" || name == "ABC";
        });
        if (bases.empty() && semantics.decl(type).kind == DeclKind::Class && semantics.nameOf(type) != "object")
            bases.push_back(semantics.builtin(type.file, "object"));
    }

    TypeRef adjustReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const override
    {
        if (!receiver->is(TypeKind::Tuple))
            return receiver;
        const TypeRef element = semantics.unite(receiver->items);
        return semantics.builtin(from.file, "tuple", { &element, 1 });
    }

    void adjustLookup(Semantics& semantics, ExprRef use, Lookup& lookup) const override
    {
        const Expr& expr = semantics.expr(use);
        const Name name = semantics.facts(use.file).nameOf(use.id);
        const Modules& modules = static_cast<const Modules&>(semantics.moduleMap(use.file));
        if (expr.flags.has(fixtureRequest)) {
            lookup = findFixture(semantics, use);
        } else if (expr.flags.has(pathStep)) {
            const ModuleTarget nested = modules.findSubmodule(*semantics.evaluate({ use.file, expr.operand }), name);
            if (nested.symbol)
                lookup = { Outcome::Found, { { nested.symbol, semantics.valueOf(nested.symbol) } } };
        } else if (lookup) {
            adjustHit(semantics, use, lookup);
        } else if (Lookup described = expr.kind == ExprKind::Member
                ? memberOfStub(semantics, use, semantics.evaluate({ use.file, expr.operand }), name)
                : Lookup()) {
            lookup = std::move(described);
        } else if (lookup.outcome == Outcome::Absent && expr.kind == ExprKind::Name) {
            if (expr.spaces == Space::Type)
                lookup = semantics.lookupName(use, name, anySpace);
            // Importing from a package's module binds that module in the package.
            const Symbol nested = modules.findSubmodule(*semantics.valueOf({ use.file, DeclId::File }), name).symbol;
            if (!lookup && nested)
                lookup = { Outcome::Found, { { nested, semantics.valueOf(nested) } } };
        } else if (lookup.outcome == Outcome::Absent) {
            if (name.text.starts_with("__"))
                lookup.outcome = Outcome::External;
            else if (mayBeAddedAtRunTime(semantics, use, modules))
                lookup.outcome = Outcome::NotFound;
        }
    }

    std::optional<Fit> fit(Semantics& semantics, TypeRef argument, TypeRef parameter) const override
    {
        if (standardName(semantics, parameter) == "float" && standardName(semantics, argument) == "int")
            return Fit::Widens;
        if (argument->is(TypeKind::Null) && parameter->is(TypeKind::Null))
            return Fit::Exact;
        return {};
    }

private:
    static bool mayBeAddedAtRunTime(Semantics& semantics, ExprRef use, const Modules& modules)
    {
        const Name name = semantics.facts(use.file).nameOf(use.id);
        const bool isMangled = name.text.starts_with('_') && name.text.contains("__");
        if (isMangled || modules.isAttributeAnywhere(name))
            return true;
        const Modules::Dynamics& dynamics = modules.dynamics();
        const auto instanceOf = [](TypeRef value) { return value->is(TypeKind::Meta) ? value->items.front() : value; };
        const TypeRef receiver = instanceOf(semantics.evaluate({ use.file, semantics.expr(use).operand }));
        const auto isSet = [&](ExprRef object) {
            const Symbol type = instanceOf(semantics.evaluate(object))->symbol;
            return type && (type == receiver->symbol || semantics.asInstanceOf(receiver, type)->isKnown());
        };
        // A mixin uses what the classes beside it have; one that is named so may be meant for other projects.
        const auto isMixedWithUnseen = [&](Symbol type) {
            const TypeRef whole = semantics.instance(type);
            return semantics.asInstanceOf(whole, receiver->symbol)->isKnown()
                && semantics.lookupMember(use, whole, name, Space::Value).outcome != Outcome::Absent;
        };
        return std::ranges::any_of(dynamics.objectsSetByName, isSet)
            || (receiver->isSelf
                && (semantics.nameOf(receiver->symbol).text.contains("Mixin")
                    || std::ranges::any_of(dynamics.classesWithSeveralBases, isMixedWithUnseen)));
    }

    static void adjustHit(Semantics& semantics, ExprRef use, Lookup& lookup)
    {
        Hit& hit = lookup.hits.front();
        const Decl& decl = semantics.decl(hit.symbol);
        if (decl.kind == DeclKind::Parameter && decl.has(fixture) && semantics.expr(use).kind == ExprKind::Name) {
            // The parameter is the fixture under its own name.
            if (const auto provided = semantics.targetsOf({ hit.symbol.file, decl.value }); !provided.empty())
                hit.symbol = provided.front();
        } else if (semantics.isStub(hit.symbol) && semantics.nameOf(hit.symbol) == "Self") {
            hit.type = semantics.meta(semantics.selfAt({ use.file, semantics.expr(use).scope }));
        } else if (decl.kind == DeclKind::Field && decl.type == ExprId::None
            && (!hit.type->isKnown() || hit.type->is(TypeKind::Null))) {
            inheritType(semantics, use, hit);
        }
    }

    /// A field that a subclass only assigns keeps the type that a base gave it.
    static void inheritType(Semantics& semantics, ExprRef use, Hit& hit)
    {
        const std::vector<TypeRef> line = semantics.supertypes(semantics.instance(semantics.ownerOf(hit.symbol)));
        for (std::size_t index = 1; index < line.size(); ++index) {
            if (!line[index]->is(TypeKind::Instance) || semantics.isStub(line[index]->symbol))
                continue;
            const TypeRef inherited = semantics.memberType(use, line[index], semantics.nameOf(hit.symbol));
            if (inherited->is(TypeKind::Instance) || inherited->is(TypeKind::Union)) {
                hit.type = inherited;
                return;
            }
        }
    }
};

} // namespace

const Rules& rules()
{
    static const PythonRules instance;
    return instance;
}

} // namespace ontoscope::python
