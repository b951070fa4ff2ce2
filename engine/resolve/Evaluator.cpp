#include "engine/resolve/Evaluator.h"

#include "engine/resolve/Inference.h"
#include "engine/resolve/Uses.h"

#include <algorithm>

namespace ontoscope {

Evaluator::Evaluator(SnapshotPtr snapshot, bool followsLibraries)
    : m_snapshot(std::move(snapshot))
    , m_followsLibraries(followsLibraries)
    , m_memo(*m_snapshot, m_types.unknown())
    , m_moduleMaps(m_snapshot->fileSlots())
{
}

const ModuleMap& Evaluator::moduleMap(FileId file) const
{
    if (isLibraryFile(file))
        return m_snapshot->moduleMapWithLibraries(*m_snapshot->head(file).language);
    const ModuleMap*& map = m_moduleMaps[std::to_underlying(file)];
    if (map == nullptr) {
        const Language& language = *m_snapshot->head(file).language;
        map = m_followsLibraries ? &m_snapshot->moduleMapWithLibraries(language) : &m_snapshot->moduleMap(language);
    }
    return *map;
}

Evaluation Evaluator::evaluation(ExprRef expression)
{
    if (!expression)
        return { .type = unknown() };
    return m_memo.get(expression, [&] {
        if (expr(expression).kind <= ExprKind::Module)
            return evaluateUse(*this, expression);
        const TypeRef type = compute(expression);
        Evaluation result { .type = type != nullptr ? type : unknown() };
        if (expr(expression).kind == ExprKind::Declaration) {
            const Symbol symbol { expression.file, expr(expression).declaration() };
            if (decl(symbol).name != NameId::None && decl(symbol).kind != DeclKind::Import)
                result.targets = m_memo.keep({ &symbol, 1 });
        }
        return result;
    });
}

TypeRef Evaluator::compute(ExprRef expression)
{
    const Expr& record = expr(expression);
    const ExprRef operand { expression.file, record.operand };
    switch (record.kind) {
    case ExprKind::Root:
        return intern({ .kind = TypeKind::Module, .key = NamespaceKey::Global });
    case ExprKind::Self:
        return selfAt({ expression.file, record.scope });
    case ExprKind::Super: {
        std::vector<TypeRef> bases = m_ancestry.basesOf(selfAt({ expression.file, record.scope }));
        if (bases.size() < 2)
            return bases.empty() ? unknown() : bases.front();
        return intern({ .kind = TypeKind::Intersection, .items = std::move(bases) });
    }
    case ExprKind::Null:
        return plain(TypeKind::Null);
    case ExprKind::Declaration:
        return valueOf({ expression.file, record.declaration() });
    case ExprKind::Call: {
        CallSite site(*this, expression);
        const TypeRef callee = site.callee();
        if (const TypeRef special = rules(expression.file).call(*this, expression, callee))
            return special;
        const Expr& written
            = expr(operand).kind == ExprKind::Apply ? expr({ operand.file, expr(operand).operand }) : expr(operand);
        const bool constructsExternal = callee->is(TypeKind::External) && written.spaces == Space::Type;
        return constructsExternal ? callee : site.resultOf(callee);
    }
    case ExprKind::Record:
        return computeRecord(expression);
    case ExprKind::Apply:
        return computeApply(expression);
    case ExprKind::InstanceOf:
        return evaluateType(operand);
    case ExprKind::TypeOf:
        return meta(evaluate(operand));
    case ExprKind::Pointer:
    case ExprKind::Deref: {
        const int change = record.kind == ExprKind::Pointer ? 1 : -1;
        const TypeRef value = evaluate(operand);
        const TypeRef target = value->is(TypeKind::Meta) ? value->items.front() : value;
        const TypeRef changed = withPointers(target, target->pointers + change);
        return value->is(TypeKind::Meta) ? meta(changed) : changed;
    }
    case ExprKind::TupleItem: {
        const TypeRef value = evaluate(operand);
        std::vector<TypeRef> items;
        for (const TypeRef tuple : alternativesOf(value)) {
            if (tuple->is(TypeKind::Tuple) && record.tupleIndex() < tuple->items.size())
                items.push_back(tuple->items[record.tupleIndex()]);
            else if (tuple->is(TypeKind::External))
                items.push_back(externalResult({ &tuple, 1 }));
        }
        return unite(items);
    }
    case ExprKind::Expected:
        return expectedType(operand ? operand : expression);
    case ExprKind::Context:
    case ExprKind::Spread:
        return evaluate(operand);
    case ExprKind::Intrinsic:
        return rules(expression.file).intrinsic(*this, expression);
    default:
        return computeList(expression);
    }
}

TypeRef Evaluator::computeList(ExprRef expression)
{
    const Expr& record = expr(expression);
    std::vector<TypeRef> items;
    for (const ExprId item : facts(expression.file)[record.items()]) {
        items.push_back(evaluate({ expression.file, item }));
        if (record.kind == ExprKind::FirstKnown && items.back()->isKnown())
            return items.back();
    }
    if (record.kind == ExprKind::Tuple)
        return intern({ .kind = TypeKind::Tuple, .items = std::move(items) });
    if (record.kind != ExprKind::Intersection)
        return unite(items);
    return intern({ .kind = TypeKind::Intersection, .items = std::move(items) });
}

TypeRef Evaluator::computeRecord(ExprRef expression)
{
    const ExprRef operand { expression.file, expr(expression).operand };
    if (!operand)
        return expectedType(expression);
    const TypeRef value = evaluate(operand);
    if (value->is(TypeKind::Function) && decl(value->symbol).kind == DeclKind::EnumMember)
        return callResult(value);
    const TypeRef type = denoted(value);
    // The operand may be a construction, whose result the items then initialise.
    return type->isKnown() ? type : value;
}

TypeRef Evaluator::computeApply(ExprRef expression)
{
    const FileFacts& source = facts(expression.file);
    const Evaluation operand = evaluation({ expression.file, source[expression.id].operand });
    const TypeRef base = operand.type->is(TypeKind::Intersection) ? operand.type->items.front() : operand.type;
    if (const TypeRef special = rules(expression.file).apply(*this, expression, base))
        return special;
    const auto items = source[source[expression.id].items()];
    std::vector<TypeRef> arguments;

    const bool isAlias = !operand.targets.empty() && decl(operand.targets.front()).kind == DeclKind::TypeAlias;
    const bool isGeneric = isAlias || base->is(TypeKind::Meta) || base->is(TypeKind::Function)
        || base->is(TypeKind::Overloads) || base->is(TypeKind::External);
    if (!isGeneric) {
        const Name method = traits(expression.file).indexMethod;
        for (const ExprId item : items)
            arguments.push_back(evaluate({ expression.file, item }));
        std::vector<TypeRef> results;
        for (const TypeRef receiver : alternativesOf(base))
            results.push_back(
                method.isEmpty() ? unknown() : callResult(memberType(expression, receiver, method), arguments));
        return unite(results);
    }

    Bindings named;
    for (const ExprId item : items) {
        if (source[item].kind != ExprKind::Key)
            arguments.push_back(evaluateType({ expression.file, item }));
        else if (const auto aliases = targetsOf({ expression.file, item }); !aliases.empty())
            named.push_back({ aliases.front(), evaluateType({ expression.file, source[item].operand }) });
    }
    const auto bound = [&](Symbol generic, Bindings bindings) {
        for (std::size_t index = 0; const Symbol parameter : typeParameters(generic)) {
            if (index < arguments.size())
                bindType(bindings, parameter, arguments[index++]);
            else if (decl(parameter).type != ExprId::None)
                bindType(bindings, parameter, substitute(erasure(parameter), bindings));
        }
        bindings.insert(bindings.end(), named.begin(), named.end());
        return bindings;
    };
    const auto applied = [&](TypeRef generic) {
        Type type = *generic;
        type.bindings = bound(type.symbol, std::move(type.bindings));
        return reduced(intern(std::move(type)));
    };
    if (isAlias && !base->is(TypeKind::External))
        return substitute(base, bound(operand.targets.front(), {}));
    if (base->is(TypeKind::Meta))
        return base->items.front()->is(TypeKind::Instance) ? meta(applied(base->items.front())) : base;
    if (base->is(TypeKind::Function))
        return applied(base);
    Type type = *base;
    if (base->is(TypeKind::External))
        type.items.insert(type.items.end(), arguments.begin(), arguments.end());
    else
        std::ranges::transform(base->items, type.items.begin(), applied);
    return intern(std::move(type));
}

TypeRef Evaluator::expectedType(ExprRef expression)
{
    const Memo::Step step(m_memo);
    const FileFacts& source = facts(expression.file);
    const ExprRef parent { expression.file, source[expression.id].parent };
    if (!step || !parent)
        return unknown();
    const Expr& holder = source[parent.id];
    const auto positionIn = [&](ExprId list, ExprId item) {
        const auto items = source[source[list].items()];
        return static_cast<std::size_t>(std::ranges::find(items, item) - items.begin());
    };
    const auto orUnknown = [this](TypeRef type) { return type != nullptr ? type : unknown(); };

    switch (holder.kind) {
    case ExprKind::Context:
        return evaluate(parent);
    case ExprKind::Call:
        if (holder.operand == expression.id)
            return unknown();
        return CallSite(*this, parent).expectedOf(positionIn(parent.id, expression.id));
    case ExprKind::Key:
        if (source[holder.parent].kind == ExprKind::Call) {
            if (const TypeRef type = expectedType(parent); type->isKnown())
                return type;
        }
        return evaluate(parent);
    case ExprKind::Record: {
        if (holder.operand == expression.id)
            return expectedType(parent);
        const TypeRef type = evaluate(parent);
        const std::size_t position = positionIn(parent.id, expression.id);
        if (const TypeRef special = rules(expression.file).expectedInRecord(*this, type, position))
            return special;
        return fieldAt(type, position);
    }
    case ExprKind::Union:
    case ExprKind::FirstKnown:
        return expectedType(parent);
    case ExprKind::Pointer: {
        const TypeRef pointer = expectedType(parent);
        return withPointers(pointer, pointer->pointers - 1);
    }
    case ExprKind::Tuple: {
        const TypeRef tuple = expectedType(parent);
        const std::size_t position = positionIn(parent.id, expression.id);
        return tuple->is(TypeKind::Tuple) && position < tuple->items.size() ? tuple->items[position] : unknown();
    }
    case ExprKind::Intrinsic:
        return orUnknown(rules(expression.file).expectedItem(*this, parent, positionIn(parent.id, expression.id)));
    default:
        return unknown();
    }
}

TypeRef Evaluator::fieldAt(TypeRef type, std::size_t position)
{
    if (!type->is(TypeKind::Instance))
        return type->is(TypeKind::External) ? externalResult({ &type, 1 }) : unknown();
    const FileFacts& source = facts(type->symbol.file);
    for (const DeclId id : source.declaredIn(source[type->symbol.id].inner)) {
        if (source[id].kind == DeclKind::Field && !source[id].has(DeclFlag::Static) && position-- == 0)
            return substitute(valueOf({ type->symbol.file, id }), type->bindings);
    }
    return unknown();
}

} // namespace ontoscope
