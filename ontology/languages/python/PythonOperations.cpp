#include "ontology/languages/python/PythonOperations.h"

#include <algorithm>

namespace ontoscope::python {
namespace {

class Operation {
public:
    Operation(Semantics& semantics, ExprRef expression)
        : m_semantics(semantics)
        , m_expression(expression)
        , m_facts(semantics.facts(expression.file))
        , m_items(m_facts[m_facts[expression.id].items()])
    {
    }

    TypeRef run()
    {
        const Name name = m_facts.nameOf(m_expression.id);
        const TypeRef operand = m_semantics.evaluate({ m_expression.file, m_facts[m_expression.id].operand });
        switch (name.hash) {
        case hashText("element"):
            return each(operand, &Operation::element);
        case hashText("async-element"):
            return awaited(callMethod(callMethod(operand, "__aiter__"), "__anext__"));
        case hashText("await"):
            return each(operand, &Operation::awaited);
        case hashText("fields"):
            return each(operand, &Operation::fields);
        case hashText("unpack"):
            return each(operand, &Operation::unpacked);
        case hashText("narrow"):
            return narrowed(operand, true);
        case hashText("exclude"):
            return narrowed(operand, false);
        case hashText("assigned"):
            return assigned(operand, item(0));
        case hashText("tuple-of"):
            return m_semantics.meta(standard("tuple", { m_semantics.denoted(item(0)) }));
        case hashText("dict"):
            return standard("dict", { column(0), column(1) });
        default:
            return name.text.starts_with("__") ? operated(operand, name) : standard(name.text, { unitedItems() });
        }
    }

private:
    TypeRef item(std::size_t index)
    {
        return index < m_items.size() ? m_semantics.evaluate({ m_expression.file, m_items[index] })
                                      : m_semantics.unknown();
    }

    TypeRef standard(std::string_view name, const std::vector<TypeRef>& arguments)
    {
        return standardType(m_semantics, m_expression.file, name, arguments);
    }

    TypeRef each(TypeRef type, TypeRef (Operation::*transform)(TypeRef))
    {
        if (!type->is(TypeKind::Union))
            return (this->*transform)(type);
        std::vector<TypeRef> results;
        for (const TypeRef alternative : type->items)
            results.push_back((this->*transform)(alternative));
        return m_semantics.unite(results);
    }

    TypeRef callMethod(TypeRef receiver, Name method, std::span<const TypeRef> arguments = {})
    {
        if (receiver->is(TypeKind::External))
            return m_semantics.typeArgument(receiver, 0);
        return m_semantics.callResult(m_semantics.memberType(m_expression, receiver, method), arguments);
    }

    TypeRef unitedItems()
    {
        std::vector<TypeRef> types;
        for (std::size_t index = 0; index < m_items.size(); ++index)
            types.push_back(item(index));
        return m_semantics.unite(types);
    }

    TypeRef column(std::size_t position)
    {
        std::vector<TypeRef> types;
        for (std::size_t index = 0; index < m_items.size(); ++index) {
            if (const TypeRef pair = item(index); pair->items.size() == 2)
                types.push_back(pair->items[position]);
        }
        return m_semantics.unite(types);
    }

    TypeRef element(TypeRef iterable)
    {
        // Only an enumeration's class can be iterated.
        if (iterable->is(TypeKind::Meta))
            return iterable->items.front();
        const TypeRef iterator = callMethod(iterable, "__iter__");
        if (iterable->is(TypeKind::External))
            return iterator;
        const TypeRef next = callMethod(iterator, "__next__");
        return next->isKnown() ? next : m_semantics.typeArgument(iterator, 0);
    }

    TypeRef awaited(TypeRef awaitable)
    {
        const TypeRef steps = callMethod(awaitable, "__await__");
        return awaitable->is(TypeKind::External) ? steps : m_semantics.typeArgument(steps, 2);
    }

    /// The annotated fields of a named tuple or data class, as a tuple.
    TypeRef fields(TypeRef type)
    {
        if (!type->is(TypeKind::Instance) || m_semantics.isStub(type->symbol))
            return type->is(TypeKind::Tuple) ? type : m_semantics.unknown();
        const FileFacts& facts = m_semantics.facts(type->symbol.file);
        const ScopeId body = facts[type->symbol.id].inner;
        if (*facts.declaredIn(body, facts.find("__getitem__")) != DeclId::None)
            return m_semantics.unknown();
        Type tuple { .kind = TypeKind::Tuple };
        for (const DeclId id : facts.declaredIn(body)) {
            if (facts[id].kind == DeclKind::Field && facts[id].type != ExprId::None)
                tuple.items.push_back(
                    m_semantics.substitute(m_semantics.valueOf({ type->symbol.file, id }), type->bindings));
        }
        return m_semantics.intern(std::move(tuple));
    }

    TypeRef unpacked(TypeRef value)
    {
        const auto isNamedTuple = [&](TypeRef base) { return m_semantics.nameOf(base->symbol) == "NamedTuple"; };
        if (value->is(TypeKind::Tuple) || std::ranges::any_of(m_semantics.supertypes(value), isNamedTuple))
            value = fields(value);
        if (value->is(TypeKind::Tuple) && value->items.size() == m_items.size())
            return value;
        return m_semantics.intern({ .kind = TypeKind::Tuple, .items = std::vector(m_items.size(), element(value)) });
    }

    TypeRef narrowed(TypeRef subject, bool holds)
    {
        const TypeRef tested = m_semantics.denoted(item(0));
        const bool isSeveral = tested->is(TypeKind::Tuple) || tested->is(TypeKind::Union);
        const std::vector<TypeRef> classes = isSeveral ? tested->items : std::vector { tested };
        const std::vector<TypeRef> before = subject->is(TypeKind::Union) ? subject->items : std::vector { subject };
        const auto isA = [&](TypeRef value, TypeRef type) {
            return type->is(TypeKind::Instance) && m_semantics.asInstanceOf(value, type->symbol)->isKnown();
        };
        std::vector<TypeRef> after;
        if (!holds) {
            std::ranges::copy_if(before, std::back_inserter(after), [&](TypeRef value) {
                return std::ranges::none_of(classes, [&](TypeRef type) { return isA(value, type); });
            });
            return after.empty() ? subject : m_semantics.unite(after);
        }
        for (const TypeRef type : classes) {
            const std::size_t count = after.size();
            std::ranges::copy_if(before, std::back_inserter(after), [&](TypeRef value) { return isA(value, type); });
            if (after.size() == count)
                after.push_back(type);
        }
        return m_semantics.unite(after);
    }

    /// An annotation stands, unless the value says more.
    TypeRef assigned(TypeRef declared, TypeRef value)
    {
        const bool isVague = !value->isKnown() || value->is(TypeKind::External) || value->is(TypeKind::Function)
            || (m_semantics.isStub(value->symbol) && !value->bindings.empty());
        return isVague && declared->isKnown() && !declared->is(TypeKind::Null) ? declared : value;
    }

    TypeRef operated(TypeRef left, Name method)
    {
        if (!left->isKnown())
            return left;
        const TypeRef right = item(0);
        if (method == "__or__" && (left->is(TypeKind::Meta) || left->is(TypeKind::Union))
            && m_semantics.denoted(left)->isKnown())
            return m_semantics.unite(std::array { left, right });
        if (left->is(TypeKind::Tuple))
            return standard("tuple", { m_semantics.unite(left->items) });
        if (!m_semantics.isStub(left->symbol))
            return callMethod(left, method, { &right, 1 });
        const std::string reflected = "__r" + std::string(method.text.substr(2));
        if (right->is(TypeKind::Instance) && !m_semantics.isStub(right->symbol) && method != "__mod__")
            return callMethod(right, std::string_view(reflected), { &left, 1 });
        return left;
    }

    Semantics& m_semantics;
    ExprRef m_expression;
    const FileFacts& m_facts;
    ExprItems m_items;
};

} // namespace

TypeRef evaluateOperation(Semantics& semantics, ExprRef expression)
{
    return Operation(semantics, expression).run();
}

TypeRef standardType(Semantics& semantics, FileId from, std::string_view name, std::span<const TypeRef> arguments)
{
    if (const TypeRef builtin = semantics.builtin(from, name, arguments); builtin->is(TypeKind::Instance))
        return builtin;
    const FileId typing = semantics.project().findFile("stub:/python/typing.pyi");
    const FileFacts& facts = semantics.facts(typing);
    return semantics.instance({ typing, *facts.declaredIn(ScopeId::File, facts.find(name)) }, arguments);
}

} // namespace ontoscope::python
