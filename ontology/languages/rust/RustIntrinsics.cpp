#include "ontology/languages/rust/RustMarks.h"
#include "ontology/languages/rust/RustRules.h"

#include <algorithm>

namespace ontoscope::rust {
namespace {

/// How far a chain of `Deref` is followed.
constexpr int maximumDerefs = 8;
/// An array's first few elements show its type.
constexpr std::size_t maximumSamples = 8;

class Operation {
public:
    Operation(Semantics& semantics, ExprRef expression)
        : m_semantics(semantics)
        , m_at(expression)
        , m_facts(semantics.facts(expression.file))
        , m_expr(m_facts[expression.id])
        , m_items(m_facts[m_expr.items()])
    {
    }

    TypeRef evaluate()
    {
        const TypeRef operand = value(m_expr.operand);
        switch (m_facts[m_expr.name].hash) {
        case operation::await.hash:
            return awaited(operand);
        case operation::branches.hash:
            return shared(m_items);
        case operation::collection.hash:
            return collection(m_semantics.denoted(operand));
        case operation::collected.hash:
            return filled(merged(value(m_items.front()), m_semantics.expectedType(m_at)), operand);
        case operation::construct.hash:
            return constructed(value(m_items.front()));
        case operation::dereference.hash:
            return dereferenced(operand);
        case operation::element.hash:
            return m_semantics.typeArgument(indexable(operand), 0);
        case operation::future.hash:
            return futureOf(m_semantics, m_at.file, value(m_items.front()));
        case operation::index.hash:
            return indexed(indexable(operand));
        case operation::infer.hash:
            return inferred(operand);
        case operation::invocation.hash:
            return invoked(operand->symbol);
        case operation::item.hash:
            return iterated(operand);
        case operation::overloadable.hash:
            return operated(operand);
        case operation::part.hash:
            return value(m_items.front())->pointers > 0 ? borrowed(operand) : operand;
        case operation::payload.hash:
            return payload(operand);
        case operation::qualified.hash:
            return operand->isKnown() ? operand : value(m_items.front());
        case operation::reversed.hash:
            return m_semantics.intern({ .kind = operand->kind == TypeKind::Tuple ? TypeKind::Tuple : TypeKind::Unknown,
                .items = { operand->items.rbegin(), operand->items.rend() } });
        case operation::unwrap.hash:
            return unwrapped(operand);
        case operation::variant.hash:
            return variant(operand);
        default:
            return nullptr;
        }
    }

    TypeRef expectedItem()
    {
        switch (m_facts[m_expr.name].hash) {
        case operation::branches.hash:
        case operation::construct.hash:
            return m_semantics.expectedType(m_at);
        case operation::collection.hash:
            return m_semantics.typeArgument(m_semantics.expectedType(m_at), 0);
        default:
            return nullptr;
        }
    }

private:
    TypeRef value(ExprId id) { return m_semantics.evaluate({ m_at.file, id }); }
    TypeRef borrowed(TypeRef type)
    {
        return type->isKnown() ? m_semantics.withPointers(type, type->pointers + 1) : type;
    }
    bool is(TypeRef type, Name name) { return isStandard(m_semantics, type, name); }

    bool isParameter(TypeRef type)
    {
        return type->is(TypeKind::Instance) && m_semantics.decl(type->symbol).kind == DeclKind::TypeParameter;
    }

    /// Unknown, or a type parameter of a function that was called and had nothing to infer it from.
    bool isHole(TypeRef type)
    {
        if (!isParameter(type))
            return !type->isKnown();
        const FileFacts& facts = m_semantics.facts(type->symbol.file);
        return type->symbol.file != m_at.file || !facts[facts[type->symbol.id].scope].range.contains(m_expr.offset);
    }

    bool isComplete(TypeRef type)
    {
        const auto complete = [this](TypeRef part) { return isComplete(part); };
        const bool lacksArguments = type->is(TypeKind::Instance) && type->bindings.empty() && isGeneric(type->symbol);
        return !isHole(type) && !lacksArguments && !is(type, "Integer") && std::ranges::all_of(type->items, complete)
            && std::ranges::all_of(type->bindings, complete, &Binding::type);
    }

    bool isGeneric(Symbol type)
    {
        const FileFacts& facts = m_semantics.facts(type.file);
        for (const DeclId id : facts.declaredIn(facts[type.id].inner)) {
            if (facts[id].kind != DeclKind::Label)
                return facts[id].kind == DeclKind::TypeParameter;
        }
        return false;
    }

    /// `type`, with its holes filled from another view of the same type.
    TypeRef merged(TypeRef type, TypeRef other)
    {
        if (isHole(other))
            return type;
        if (isHole(type) || is(type, "Integer"))
            return other;
        if (type->kind != other->kind || type->symbol != other->symbol || type->items.size() != other->items.size())
            return type;
        Type result = *type;
        for (std::size_t index = 0; index < result.items.size(); ++index)
            result.items[index] = merged(result.items[index], other->items[index]);
        for (const Binding& offered : other->bindings) {
            const auto own = std::ranges::find(result.bindings, offered.parameter, &Binding::parameter);
            if (own == result.bindings.end())
                result.bindings.push_back(offered);
            else
                own->type = merged(own->type, offered.type);
        }
        return m_semantics.intern(std::move(result));
    }

    TypeRef shared(ExprItems values)
    {
        TypeRef type = m_semantics.unknown();
        for (std::size_t index = 0; index < values.size() && !isComplete(type); ++index)
            type = merged(type, value(values[index]));
        return type;
    }

    TypeRef collection(TypeRef generic)
    {
        const TypeRef element = shared(m_items.first(std::min(m_items.size(), maximumSamples)));
        return m_semantics.instance(generic->symbol, { &element, 1 });
    }

    void bindParameters(TypeRef pattern, TypeRef actual, Bindings& bindings)
    {
        if (isParameter(pattern)) {
            if (actual->isKnown() && !std::ranges::contains(bindings, pattern->symbol, &Binding::parameter))
                bindings.push_back(
                    { pattern->symbol, m_semantics.withPointers(actual, actual->pointers - pattern->pointers) });
            return;
        }
        for (std::size_t index = 0; index < std::min(pattern->items.size(), actual->items.size()); ++index)
            bindParameters(pattern->items[index], actual->items[index], bindings);
        for (std::size_t index = 0; index < std::min(pattern->bindings.size(), actual->bindings.size()); ++index)
            bindParameters(pattern->bindings[index].type, actual->bindings[index].type, bindings);
    }

    TypeRef constructed(TypeRef type)
    {
        if (!type->is(TypeKind::Instance) || isComplete(type))
            return type;
        Bindings bindings;
        for (const ExprId key : m_facts[m_facts[m_items.front()].items()]) {
            for (const Symbol field : m_semantics.targetsOf({ m_at.file, key })) {
                const TypeRef pattern = m_semantics.valueOf(field);
                if (isParameter(pattern) || !pattern->bindings.empty() || !pattern->items.empty())
                    bindParameters(pattern, value(m_facts[key].operand), bindings);
            }
        }
        Type result = *type;
        result.bindings = std::move(bindings);
        return merged(m_semantics.intern(std::move(result)), type);
    }

    TypeRef inferred(TypeRef type)
    {
        for (std::size_t index = 0; index < m_items.size() && !isComplete(type); ++index) {
            const Expr& hint = m_facts[m_items[index]];
            const bool isStored = hint.kind == ExprKind::Intrinsic && m_facts[hint.name] == operation::stored;
            if (isStored) {
                type = merged(type, holding(type, m_facts[hint.items()]));
                continue;
            }
            const TypeRef like = m_semantics.withPointers(value(m_items[index]), 0);
            const TypeRef element = m_semantics.typeArgument(like, 0);
            const bool isBorrowedAsSlice = is(like, "Slice") && is(type, "Vec");
            type = merged(type, isBorrowedAsSlice ? m_semantics.instance(type->symbol, { &element, 1 }) : like);
        }
        return type;
    }

    /// The collection as it is with these put into it.
    TypeRef holding(TypeRef collection, ExprItems stored)
    {
        if (!collection->is(TypeKind::Instance))
            return collection;
        std::vector<TypeRef> arguments;
        for (const ExprId id : is(collection, "Vec") || is(collection, "VecDeque") ? stored.last(1) : stored)
            arguments.push_back(value(id));
        if (is(collection, "HashMap") && arguments.size() == 1)
            arguments = std::vector(arguments.front()->items);
        return m_semantics.instance(collection->symbol, arguments);
    }

    /// What `collect` makes of an iterator's items.
    TypeRef filled(TypeRef target, TypeRef iterator)
    {
        return isComplete(target) ? target : merged(target, containing(target, iterated(iterator)));
    }

    TypeRef containing(TypeRef target, TypeRef item)
    {
        if (!m_semantics.isStub(target->symbol))
            return target;
        std::vector<TypeRef> arguments { item };
        if (is(target, "HashMap"))
            arguments = item->items;
        else if (is(target, "Result") || is(target, "Option") || is(target, "Box"))
            arguments = { containing(m_semantics.typeArgument(target, 0), is(target, "Box") ? item : unwrapped(item)) };
        return m_semantics.instance(target->symbol, arguments);
    }

    TypeRef dereferenced(TypeRef type)
    {
        if (type->pointers > 0)
            return m_semantics.withPointers(type, type->pointers - 1);
        if (is(type, "RawPointer"))
            return m_semantics.typeArgument(type, 0);
        const TypeRef target = derefTarget(m_semantics, m_at.file, type);
        if (target != nullptr)
            return target;
        return type->is(TypeKind::External) && !type->items.empty() ? m_semantics.unknown() : type;
    }

    /// The first type along the chain of `Deref` that can be indexed.
    TypeRef indexable(TypeRef type)
    {
        for (int step = 0; step < maximumDerefs; ++step) {
            const bool isOurs = type->symbol && !m_semantics.isStub(type->symbol);
            const auto isIndex = [&](TypeRef base) { return is(base, "Index"); };
            const TypeRef target = derefTarget(m_semantics, m_at.file, type);
            if (target == nullptr || (isOurs && std::ranges::any_of(m_semantics.supertypes(type), isIndex)))
                break;
            type = target;
        }
        return m_semantics.withPointers(type, 0);
    }

    TypeRef indexed(TypeRef type)
    {
        const TypeRef index = value(m_items.front());
        const bool isOwnIndex = index->symbol && !m_semantics.isStub(index->symbol);
        if (is(type, "str"))
            return type;
        if (is(type, "Slice") && !isOwnIndex)
            return is(index, "Range") ? type : m_semantics.typeArgument(type, 0);
        // The impl may be for the `Vec`, where the chain has gone on to the slice.
        for (const TypeRef receiver : { type, value(m_expr.operand) }) {
            const TypeRef place
                = m_semantics.callResult(m_semantics.memberType(m_at, receiver, "index"), { &index, 1 });
            if (place->isKnown() && !place->is(TypeKind::External))
                return m_semantics.withPointers(place, place->pointers - 1);
        }
        return m_semantics.unknown();
    }

    TypeRef iterated(TypeRef type)
    {
        const Lookup found = m_semantics.lookupMember({ m_at.file }, type, "Item", Space::Type);
        if (!found)
            return type->is(TypeKind::External) && type->items.empty() ? type : m_semantics.unknown();
        const TypeRef item = m_semantics.denoted(found.hits.front().type);
        const bool lends
            = type->pointers > 0 && item->pointers == 0 && m_semantics.isStub(type->symbol) && !is(type, "Iterator");
        return lends ? borrowed(item) : item;
    }

    TypeRef awaited(TypeRef type)
    {
        return type->is(TypeKind::External) && type->items.empty()
            ? type
            : associatedType(m_semantics, m_at.file, type, "Output");
    }

    TypeRef unwrapped(TypeRef type)
    {
        if (!is(type, "Poll"))
            return m_semantics.typeArgument(type, is(type, "ControlFlow") ? 1 : 0);
        const TypeRef ready = unwrapped(m_semantics.typeArgument(type, 0));
        return m_semantics.instance(type->symbol, { &ready, 1 });
    }

    TypeRef invoked(Symbol macro)
    {
        if (!macro || m_semantics.decl(macro).kind != DeclKind::Macro)
            return m_semantics.unknown();
        if (m_semantics.decl(macro).has(unwrapsArgument))
            return unwrapped(value(m_items.front()));
        return m_semantics.evaluate({ macro.file, m_semantics.decl(macro).value });
    }

    TypeRef operated(TypeRef left)
    {
        const TypeRef right = m_items.size() > 1 ? value(m_items.back()) : left;
        const auto isOurs = [this](TypeRef type) { return type->symbol && !m_semantics.isStub(type->symbol); };
        if (isOurs(left) || isOurs(right))
            return value(m_items.front());
        return m_semantics.withPointers(is(left, "Integer") && right->isKnown() ? right : left, 0);
    }

    /// The struct or variant that a pattern names, with the type arguments of the value that it is matched against.
    TypeRef variant(TypeRef subject)
    {
        const TypeRef named = value(m_items.front());
        if (!named->is(TypeKind::Function))
            return merged(m_semantics.denoted(named), m_semantics.withPointers(subject, 0));
        Type function = *named;
        if (subject->symbol == m_semantics.ownerOf(named->symbol) && !subject->bindings.empty())
            function.bindings = subject->bindings;
        return m_semantics.intern(std::move(function));
    }

    TypeRef payload(TypeRef subject)
    {
        const TypeRef holder = variant(subject);
        if (!holder->symbol)
            return subject->is(TypeKind::External) && subject->items.empty() && holder->isKnown()
                ? subject
                : m_semantics.unknown();
        const bool isOutside = subject->is(TypeKind::External) && subject->items.empty();
        Type tuple { .kind = TypeKind::Tuple };
        const FileFacts& facts = m_semantics.facts(holder->symbol.file);
        for (const DeclId id : facts.declaredIn(facts[holder->symbol.id].inner)) {
            if (facts[id].kind != DeclKind::Parameter && facts[id].kind != DeclKind::Field)
                continue;
            const TypeRef type
                = m_semantics.substitute(m_semantics.valueOf({ holder->symbol.file, id }), holder->bindings);
            const TypeRef unseen = isOutside ? m_semantics.plain(TypeKind::External) : m_semantics.unknown();
            tuple.items.push_back(isHole(type) ? unseen : type);
        }
        return m_semantics.intern(std::move(tuple));
    }

    Semantics& m_semantics;
    ExprRef m_at;
    const FileFacts& m_facts;
    const Expr& m_expr;
    ExprItems m_items;
};

} // namespace

TypeRef RustRules::intrinsic(Semantics& semantics, ExprRef expression) const
{
    return Operation(semantics, expression).evaluate();
}

TypeRef RustRules::expectedItem(Semantics& semantics, ExprRef intrinsic, std::size_t /*index*/) const
{
    return Operation(semantics, intrinsic).expectedItem();
}

} // namespace ontoscope::rust
