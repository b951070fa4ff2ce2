#include "ontology/model/FileFacts.h"

namespace ontoscope {

Range FileFacts::rangeOf(ExprId use) const
{
    const std::uint32_t start = (*this)[use].offset;
    return { start, start + static_cast<std::uint32_t>(nameOf(use).text.size()) };
}

NameId FileFacts::find(Name name) const
{
    return m_nameSlots[nameSlot(name.hash)];
}

std::size_t FileFacts::nameSlot(std::uint64_t hash) const
{
    const std::size_t mask = m_nameSlots.size() - 1;
    std::size_t slot = (hash ^ (hash >> 32U)) & mask;
    while (m_nameSlots[slot] != NameId::None && m_names[std::to_underlying(m_nameSlots[slot])].hash != hash)
        slot = (slot + 1) & mask;
    return slot;
}

std::size_t FileFacts::bindingSlot(ScopeId scope, NameId name) const
{
    const std::size_t mask = m_bindingSlots.size() - 1;
    std::size_t slot = mixHash(std::to_underlying(scope), std::to_underlying(name)) & mask;
    for (; m_bindingSlots[slot] != DeclId::None; slot = (slot + 1) & mask) {
        const Decl& decl = (*this)[m_bindingSlots[slot]];
        if (decl.name == name && decl.scope == scope)
            break;
    }
    return slot;
}

ExprId FileFacts::useAt(std::uint32_t offset) const
{
    ExprId endingHere {};
    for (const ExprId id : exprs()) {
        if (!(*this)[id].isUse() || (*this)[id].offset > offset)
            continue;
        const Range range = rangeOf(id);
        if (range.contains(offset))
            return id;
        if (range.end == offset)
            endingHere = id;
    }
    return endingHere;
}

DeclId FileFacts::declarationAt(std::uint32_t offset) const
{
    for (const DeclId id : decls()) {
        const Decl& decl = (*this)[id];
        const bool isWritten = decl.name != NameId::None && !decl.has(DeclFlag::Synthetic);
        if (isWritten && !decl.nameRange.isEmpty() && decl.nameRange.touches(offset))
            return id;
    }
    return DeclId::None;
}

ScopeId FileFacts::scopeAt(std::uint32_t offset) const
{
    ScopeId innermost = ScopeId::File;
    for (const ScopeId id : scopes()) {
        const Range range = (*this)[id].range;
        if (range.touches(offset) && range.size() <= (*this)[innermost].range.size())
            innermost = id;
    }
    return innermost;
}

DeclId FileFacts::entityAround(std::uint32_t offset) const
{
    DeclId innermost = DeclId::File;
    for (const DeclId id : decls()) {
        const Decl& decl = (*this)[id];
        if (decl.isEntity() && decl.range.contains(offset) && decl.range.size() <= (*this)[innermost].range.size())
            innermost = id;
    }
    return innermost;
}

} // namespace ontoscope
