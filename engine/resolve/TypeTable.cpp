#include "engine/resolve/TypeTable.h"

#include <algorithm>

namespace ontoscope {

std::size_t TypeTable::Hash::operator()(const Type& type) const
{
    const std::uint64_t traits = std::to_underlying(type.kind) | (type.pointers << 8U) | (type.isSelf ? 1U << 16U : 0);
    std::uint64_t hash = mixHash(std::hash<Symbol>()(type.symbol), std::to_underlying(type.key) ^ traits);
    for (const Binding& binding : type.bindings)
        hash = mixHash(hash, std::hash<TypeRef>()(binding.type));
    for (const TypeRef item : type.items)
        hash = mixHash(hash, std::hash<TypeRef>()(item));
    return hash;
}

TypeTable::TypeTable()
    : m_unknown(&*m_types.emplace().first)
{
}

TypeRef TypeTable::intern(Type type)
{
    std::size_t weight = 1;
    for (const Binding& binding : type.bindings)
        weight += binding.type->weight;
    for (const TypeRef item : type.items)
        weight += item->weight;
    if (!type.isKnown() || weight > maximumWeight)
        return m_unknown;
    type.weight = static_cast<std::uint16_t>(weight);
    return &*m_types.insert(std::move(type)).first;
}

TypeRef TypeTable::unite(std::span<const TypeRef> types)
{
    if (types.size() == 1)
        return types.front();
    std::vector<TypeRef> members;
    for (const TypeRef& type : types) {
        for (const TypeRef member : alternativesOf(type)) {
            if (member->isKnown() && !member->is(TypeKind::Null) && !std::ranges::contains(members, member))
                members.push_back(member);
        }
        if (members.size() > maximumUnionSize)
            return m_unknown;
    }
    if (members.empty())
        return types.empty() || std::ranges::contains(types, m_unknown) ? m_unknown : types.front();
    return members.size() == 1 ? members.front() : intern({ .kind = TypeKind::Union, .items = std::move(members) });
}

TypeRef boundType(const Bindings& bindings, Symbol parameter)
{
    const auto found = std::ranges::find(bindings, parameter, &Binding::parameter);
    return found != bindings.end() ? found->type : nullptr;
}

void bindType(Bindings& bindings, Symbol parameter, TypeRef type)
{
    if (const auto found = std::ranges::find(bindings, parameter, &Binding::parameter); found != bindings.end())
        found->type = type;
    else
        bindings.push_back({ parameter, type });
}

} // namespace ontoscope
