#include "engine/resolve/Evaluator.h"

#include <algorithm>

namespace ontoscope {
namespace {

bool isVariantWithData(const FileFacts& facts, const Decl& member)
{
    for (const DeclId id : facts.declaredIn(member.inner)) {
        if (facts[id].kind == DeclKind::Parameter
            || (facts[id].kind == DeclKind::Field && member.bases == ListId::None))
            return true;
    }
    return false;
}

} // namespace

TypeRef Evaluator::valueOf(Symbol symbol)
{
    if (!symbol)
        return unknown();
    TypeRef scratch = nullptr;
    return m_values.get(m_memo, symbol, scratch, [&] {
        const Memo::Step step(m_memo);
        return step ? rules(symbol.file).adjustValue(*this, symbol, declaredValue(symbol)) : unknown();
    });
}

TypeRef Evaluator::declaredValue(Symbol symbol)
{
    const Decl& record = decl(symbol);
    switch (record.kind) {
    case DeclKind::Module:
        if (record.value != ExprId::None)
            return evaluate({ symbol.file, record.value });
        return intern(
            { .kind = TypeKind::Module, .symbol = symbol, .key = namespaceOf({ symbol.file, record.inner }) });
    case DeclKind::Namespace:
        return intern({ .kind = TypeKind::Module, .symbol = symbol, .key = m_catalogue.namespaceOpenedBy(symbol) });
    case DeclKind::Object:
        return instance(symbol);
    case DeclKind::TypeAlias:
        if (record.type != ExprId::None)
            return meta(evaluateType({ symbol.file, record.type }));
        return meta(intern(
            { .kind = TypeKind::Projection, .symbol = symbol, .items = { selfAt({ symbol.file, record.scope }) } }));
    case DeclKind::TypeParameter:
        return meta(instance(symbol));
    case DeclKind::EnumMember:
        if (isVariantWithData(facts(symbol.file), record))
            return intern({ .kind = TypeKind::Function, .symbol = symbol });
        if (record.type == ExprId::None && ownerOf(symbol))
            return instance(ownerOf(symbol));
        return dataValue(symbol);
    case DeclKind::Macro:
        if (record.inner != ScopeId::None)
            return intern({ .kind = TypeKind::Function, .symbol = symbol });
        return dataValue(symbol);
    case DeclKind::Parameter:
        return parameterValue(symbol);
    default:
        break;
    }
    if (isFunction(record.kind))
        return intern({ .kind = TypeKind::Function, .symbol = symbol });
    return isType(record.kind) ? meta(instance(symbol)) : dataValue(symbol);
}

TypeRef Evaluator::dataValue(Symbol symbol)
{
    const Decl& record = decl(symbol);
    return record.type != ExprId::None ? evaluateType({ symbol.file, record.type })
                                       : evaluate({ symbol.file, record.value });
}

TypeRef Evaluator::parameterValue(Symbol symbol)
{
    const FileFacts& source = facts(symbol.file);
    const Decl& record = source[symbol.id];
    if (record.type != ExprId::None)
        return dataValue(symbol);
    const Symbol function { symbol.file, source[record.scope].owner };
    const ExprRef lambda { symbol.file, source[function.id].expression };
    if (record.has(DeclFlag::Receiver) && !lambda)
        return record.value != ExprId::None ? dataValue(symbol) : selfAt({ symbol.file, record.scope });

    const TypeRef expected = lambda ? expectedType(lambda) : unknown();
    if (expected->is(TypeKind::External))
        return externalResult({ &expected, 1 });
    const TypeRef signature = signatureOf(expected);
    if (!signature->isKnown() || record.has(DeclFlag::Variadic | DeclFlag::KeywordRest))
        return dataValue(symbol);

    // A receiver pairs with a receiver, and the others by position.
    const auto isOtherSort
        = [&](Symbol other) { return decl(other).has(DeclFlag::Receiver) != record.has(DeclFlag::Receiver); };
    std::vector<Symbol> own = parameters(intern({ .kind = TypeKind::Function, .symbol = function }));
    std::vector<Symbol> wanted = parameters(signature);
    std::erase_if(own, isOtherSort);
    std::erase_if(wanted, isOtherSort);
    const auto position = static_cast<std::size_t>(std::ranges::find(own, symbol) - own.begin());
    if (wanted.empty() || (position >= wanted.size() && !decl(wanted.back()).has(DeclFlag::Variadic)))
        return dataValue(symbol);
    const Symbol counterpart = wanted[std::min(position, wanted.size() - 1)];
    const TypeRef type = parameterType(*this, signature, counterpart);
    return decl(counterpart).has(DeclFlag::Variadic) ? rules(counterpart.file).variadicElement(*this, type) : type;
}

TypeRef Evaluator::selfAt(ScopeRef scope)
{
    const FileFacts& source = facts(scope.file);
    for (ScopeId id = scope.id; id != ScopeId::None; id = source[id].parent) {
        const Decl& holder = source[source[id].owner];
        TypeRef self = nullptr;
        if (hasSelfOfOwner(holder)) {
            self = evaluateType({ scope.file, holder.owner });
            if (!self->is(TypeKind::Instance) || !isAbstractType(decl(self->symbol).kind)
                || holder.has(DeclFlag::Extends))
                return self;
        } else if (isType(holder.kind)) {
            self = selfInstance({ scope.file, source[id].owner });
        } else {
            continue;
        }
        Type type = *self;
        type.isSelf = true;
        return intern(std::move(type));
    }
    return unknown();
}

Symbol Evaluator::ownerOf(Symbol member)
{
    if (const ExprRef attachment = m_catalogue.attachmentOf(member)) {
        const TypeRef owner = evaluateType(attachment);
        return owner->is(TypeKind::Instance) && !isTypeParameter(owner) ? owner->symbol : Symbol();
    }
    const FileFacts& source = facts(member.file);
    const Scope& home = source[source[member.id].scope];
    return home.kind == ScopeKind::Type ? m_identity.canonical({ member.file, home.owner }) : Symbol();
}

} // namespace ontoscope
