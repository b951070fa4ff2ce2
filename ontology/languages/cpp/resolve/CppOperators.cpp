#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/languages/cpp/resolve/CppModules.h"
#include "ontology/languages/cpp/resolve/CppRules.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

/// How many expressions one use of a macro may expand to.
constexpr int expansionBudget = 200;
constexpr int longestArrowChain = 4;

bool isClass(Semantics& semantics, TypeRef type)
{
    return type->is(TypeKind::Instance) && type->pointers == 0 && !semantics.decl(type->symbol).has(primitive)
        && semantics.decl(type->symbol).kind != DeclKind::Enum;
}

bool isMacro(Semantics& semantics, TypeRef callee)
{
    return callee->is(TypeKind::Function) && semantics.decl(callee->symbol).kind == DeclKind::Macro;
}

/// A struct that a header only announces may be defined by several files, each for itself.
TypeRef asDefinedFor(Semantics& semantics, ExprRef from, TypeRef type)
{
    const Symbol symbol = type->symbol;
    if (symbol.file == from.file || !type->bindings.empty() || semantics.isStub(symbol)
        || modulesOf(semantics, from.file).closureOf(from.file).active.contains(symbol.file))
        return type;
    const NamespaceKey key = semantics.namespaceOf({ symbol.file, semantics.decl(symbol).scope });
    if (key == NamespaceKey::None)
        return type;
    const TypeRef space = semantics.intern({ .kind = TypeKind::Module, .key = key });
    const Lookup seen = semantics.lookupMember(from, space, semantics.nameOf(symbol), Space::Tag);
    if (!seen || semantics.decl(seen.hits.front().symbol).has(DeclFlag::Forward))
        return type;
    return semantics.withPointers(semantics.denoted(seen.hits.front().type), type->pointers);
}

/// Evaluates operators, and the body of a macro with its parameters standing for the arguments of one use.
class Calculation {
public:
    Calculation(Semantics& semantics, FileId file)
        : m_semantics(semantics)
        , m_file(file)
    {
    }

    TypeRef intrinsic(ExprId id)
    {
        const Name operation = facts().nameOf(id);
        if (operation == "either")
            return either(facts()[facts()[id].items()]);
        if (operation == "initialised")
            return initialised(facts()[id].operand);
        const TypeRef operand = evaluate(facts()[id].operand);
        if (!operand->isKnown())
            return operand;
        switch (operation.hash) {
        case hashText("this"):
        case hashText("address"):
            return m_semantics.withPointers(operand, operand->pointers + 1);
        case hashText("typeof"):
            return operand->is(TypeKind::Meta) ? operand : m_semantics.meta(operand);
        case hashText("dereference"):
            return follow(operand, "operator*", {});
        case hashText("element"):
            return follow(operand->pointers > 0 ? operand : callMember(operand, "begin", {}), "operator*", {});
        case hashText("parts"):
            return parts(operand);
        case hashText("operator[]"):
            return follow(operand, operation, facts()[facts()[id].items()]);
        default:
            return arithmetic(id, operand);
        }
    }

    TypeRef expand(TypeRef macro, ExprItems arguments)
    {
        Calculation body(m_semantics, macro->symbol.file);
        body.m_budget = m_budget;
        const Decl& decl = m_semantics.decl(macro->symbol);
        if (decl.value == ExprId::None)
            return m_semantics.unknown();
        for (const DeclId id : body.facts().declaredIn(decl.inner)) {
            const std::size_t index = body.m_arguments.size();
            if (body.facts()[id].kind == DeclKind::TypeParameter)
                body.m_arguments.push_back(
                    { { body.m_file, id }, index < arguments.size() ? arguments[index] : ExprId::None });
        }
        body.m_caller = this;
        const TypeRef result = body.evaluate(decl.value);
        m_budget = body.m_budget;
        return result;
    }

    TypeRef pointee(TypeRef receiver)
    {
        for (int hop = 0; hop < longestArrowChain && isClass(m_semantics, receiver); ++hop) {
            const Lookup found = m_semantics.lookupMember({ m_file }, receiver, "operator->", Space::Callable);
            if (!found)
                return m_semantics.isStub(receiver->symbol) || found.outcome == Outcome::External
                    ? m_semantics.unknown()
                    : receiver;
            receiver = m_semantics.callResult(found.hits.front().type);
        }
        // An external template with `->` is a smart pointer to its first argument.
        const bool isSmart = receiver->is(TypeKind::External) && receiver->pointers == 0 && !receiver->items.empty();
        return isSmart ? receiver->items.front() : receiver;
    }

private:
    struct Argument {
        Symbol parameter;
        ExprId value; ///< In the caller's file.
    };

    const FileFacts& facts() const { return m_semantics.facts(m_file); }

    TypeRef evaluate(ExprId id)
    {
        if (m_caller == nullptr || id == ExprId::None)
            return m_semantics.evaluate({ m_file, id });
        if (--m_budget < 0)
            return m_semantics.unknown();
        const Expr& expr = facts()[id];
        switch (expr.kind) {
        case ExprKind::Name:
            return named(id);
        case ExprKind::Member: {
            const TypeRef receiver = evaluate(expr.operand);
            return receiver->isKnown() ? m_semantics.memberType({ m_file, id }, receiver, facts().nameOf(id))
                                       : receiver;
        }
        case ExprKind::Call: {
            const TypeRef callee = evaluate(expr.operand);
            const auto items = facts()[expr.items()];
            return isMacro(m_semantics, callee) ? expand(callee, items)
                                                : m_semantics.callResult(callee, evaluateAll(items));
        }
        case ExprKind::InstanceOf:
        case ExprKind::Record:
            return m_semantics.denoted(evaluate(expr.operand));
        case ExprKind::TypeOf:
            return m_semantics.meta(evaluate(expr.operand));
        case ExprKind::Pointer: {
            const TypeRef type = m_semantics.denoted(evaluate(expr.operand));
            return m_semantics.meta(m_semantics.withPointers(type, type->pointers + 1));
        }
        case ExprKind::Intrinsic:
            return intrinsic(id);
        default:
            return m_semantics.substitute(m_semantics.evaluate({ m_file, id }), typeArguments());
        }
    }

    TypeRef named(ExprId id)
    {
        const auto targets = m_semantics.targetsOf({ m_file, id });
        if (targets.empty() || targets.front().file != m_file || !m_semantics.decl(targets.front()).has(partOfMacro))
            return m_semantics.evaluate({ m_file, id });
        if (const auto argument = std::ranges::find(m_arguments, targets.front(), &Argument::parameter);
            argument != m_arguments.end())
            return passed(*argument);
        const Decl& local = m_semantics.decl(targets.front());
        if (!isData(local.kind))
            return m_semantics.substitute(m_semantics.evaluate({ m_file, id }), typeArguments());
        return local.type != ExprId::None ? m_semantics.denoted(evaluate(local.type)) : evaluate(local.value);
    }

    TypeRef passed(const Argument& argument)
    {
        m_caller->m_budget = m_budget;
        const TypeRef value = m_caller->evaluate(argument.value);
        m_budget = m_caller->m_budget;
        return value;
    }

    Bindings typeArguments()
    {
        Bindings bindings;
        for (const Argument& argument : m_arguments)
            bindings.push_back({ argument.parameter, m_semantics.denoted(passed(argument)) });
        return bindings;
    }

    std::vector<TypeRef> evaluateAll(ExprItems items)
    {
        std::vector<TypeRef> types;
        for (const ExprId item : items)
            types.push_back(evaluate(item));
        return types;
    }

    TypeRef callMember(TypeRef receiver, Name name, ExprItems arguments)
    {
        if (receiver->is(TypeKind::External) && receiver->items.size() == 1 && name == "begin")
            return m_semantics.withPointers(receiver->items.front(), receiver->items.front()->pointers + 1);
        const TypeRef method = m_semantics.memberType({ m_file }, receiver, name);
        return m_semantics.callResult(
            method, method->is(TypeKind::Overloads) ? evaluateAll(arguments) : std::vector<TypeRef>());
    }

    /// Takes a pointer off, or calls the operator that stands in for that.
    TypeRef follow(TypeRef operand, Name operation, ExprItems arguments)
    {
        if (operand->pointers > 0 || operand->is(TypeKind::Function))
            return m_semantics.withPointers(operand, operand->pointers - 1);
        if (operand->is(TypeKind::External))
            return operand->items.size() == 1 ? operand->items.front()
                : operand->items.empty()      ? operand
                                              : m_semantics.unknown();
        return isClass(m_semantics, operand) ? callMember(operand, operation, arguments) : m_semantics.unknown();
    }

    TypeRef arithmetic(ExprId id, TypeRef left)
    {
        const Name operation = facts().nameOf(id);
        const auto items = facts()[facts()[id].items()];
        if (left->is(TypeKind::Meta))
            return left->items.front();
        if (isClass(m_semantics, left)) {
            if (m_semantics.lookupMember({ m_file }, left, operation, Space::Callable))
                return callMember(left, operation, items);
            if (m_semantics.isStub(left->symbol))
                return left;
        }
        const TypeRef right = evaluate(items.front());
        if (isClass(m_semantics, left) || (isClass(m_semantics, right) && !m_semantics.isStub(right->symbol)))
            return freeOperator(id, left, right);
        if (left->pointers > 0 && right->pointers > 0)
            return m_semantics.builtin(m_file, "long");
        const bool isWider = right->is(TypeKind::Instance) && left->pointers == 0
            && (right->pointers > 0 || m_semantics.nameOf(left->symbol) == "int"
                || m_semantics.nameOf(right->symbol) == "double");
        return isWider || isClass(m_semantics, right) ? right : left;
    }

    TypeRef freeOperator(ExprId id, TypeRef left, TypeRef right)
    {
        const Symbol type = (isClass(m_semantics, left) ? left : right)->symbol;
        const Name operation = facts().nameOf(id);
        const NamespaceKey home = m_semantics.namespaceOf({ type.file, m_semantics.decl(type).scope });
        const TypeRef space = m_semantics.intern(
            { .kind = TypeKind::Module, .key = home != NamespaceKey::None ? home : NamespaceKey::Global });
        const std::array operands { left, right };
        return m_semantics.callResult(m_semantics.memberType({ m_file, id }, space, operation), operands);
    }

    /// Of the branches of `?:`, a null or a zero says least.
    TypeRef either(ExprItems branches)
    {
        TypeRef best = m_semantics.unknown();
        for (const ExprId branch : branches) {
            const TypeRef type = evaluate(branch);
            if (isClass(m_semantics, type))
                return type;
            if (!best->isKnown() || best->is(TypeKind::Null) || (best->pointers == 0 && type->pointers > 0))
                best = type;
        }
        return best;
    }

    TypeRef initialised(ExprId target)
    {
        const TypeRef value = evaluate(target);
        return value->is(TypeKind::Meta) ? value
            : value->pointers == 0       ? m_semantics.meta(value)
                                         : m_semantics.unknown();
    }

    /// What a structured binding takes an object apart into.
    TypeRef parts(TypeRef object)
    {
        constexpr std::size_t mostParts = 8;
        Type tuple { .kind = TypeKind::Tuple };
        if (object->pointers > 0) {
            tuple.items.assign(mostParts, m_semantics.withPointers(object, object->pointers - 1));
        } else if (!object->is(TypeKind::Instance)) {
            return m_semantics.unknown();
        } else if (m_semantics.isStub(object->symbol)) {
            const bool isArray = m_semantics.nameOf(object->symbol) == "array";
            for (std::size_t index = 0; index < (isArray ? mostParts : object->bindings.size()); ++index)
                tuple.items.push_back(m_semantics.typeArgument(object, isArray ? 0 : index));
        } else {
            const FileFacts& home = m_semantics.facts(object->symbol.file);
            for (const DeclId id : home.declaredIn(home[object->symbol.id].inner)) {
                if (home[id].kind == DeclKind::Field && !home[id].has(DeclFlag::Static))
                    tuple.items.push_back(
                        m_semantics.substitute(m_semantics.valueOf({ object->symbol.file, id }), object->bindings));
            }
        }
        return m_semantics.intern(std::move(tuple));
    }

    Semantics& m_semantics;
    FileId m_file;
    Calculation* m_caller = nullptr; ///< Null outside a macro.
    std::vector<Argument> m_arguments;
    int m_budget = expansionBudget;
};

} // namespace

TypeRef CppRules::intrinsic(Semantics& semantics, ExprRef expression) const
{
    return Calculation(semantics, expression.file).intrinsic(expression.id);
}

TypeRef CppRules::call(Semantics& semantics, ExprRef call, TypeRef callee) const
{
    const FileFacts& facts = semantics.facts(call.file);
    if (isMacro(semantics, callee))
        return Calculation(semantics, call.file).expand(callee, facts[facts[call.id].items()]);
    // Where a type is written, the result is of that type even if it is external.
    const Expr& operand = facts[facts[call.id].operand];
    const bool isType = operand.role == Role::Type || facts[operand.operand].role == Role::Type;
    return callee->is(TypeKind::External) && isType && operand.kind != ExprKind::Member ? callee : nullptr;
}

TypeRef CppRules::expectedInRecord(Semantics& semantics, TypeRef type, std::size_t index) const
{
    if (type->pointers > 0)
        return semantics.withPointers(type, type->pointers - 1);
    if (type->is(TypeKind::External))
        return type->items.size() == 1 ? type->items.front() : nullptr;
    if (!type->is(TypeKind::Instance) || !semantics.isStub(type->symbol))
        return nullptr;
    const TypeRef element = semantics.denoted(semantics.memberType({ type->symbol.file }, type, "value_type"));
    return element->is(TypeKind::Instance) ? element : semantics.typeArgument(type, index);
}

TypeRef CppRules::adjustReceiver(Semantics& semantics, ExprRef from, TypeRef receiver) const
{
    const Expr& use = semantics.expr(from);
    const bool isArrow = use.kind == ExprKind::Member && use.flags.has(throughArrow);
    if (isArrow && traits.implicitSelf)
        receiver = Calculation(semantics, from.file).pointee(receiver);
    return from && receiver->is(TypeKind::Instance) ? asDefinedFor(semantics, from, receiver) : receiver;
}

} // namespace ontoscope::cpp
