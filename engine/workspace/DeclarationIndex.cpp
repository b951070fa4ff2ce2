#include "engine/workspace/DeclarationIndex.h"

#include <algorithm>

namespace ontoscope {
namespace {

Name extendedName(const FileFacts& facts, const Decl& extension)
{
    ExprId owner = extension.owner;
    while (owner != ExprId::None && facts[owner].kind != ExprKind::Name && facts[owner].kind != ExprKind::Member)
        owner = facts[owner].operand;
    return facts.nameOf(owner);
}

} // namespace

DeclarationIndex::DeclarationIndex(Files files)
    : m_files(std::move(files))
{
}

void DeclarationIndex::build()
{
    for (const auto& [file, source] : std::exchange(m_files, {})) {
        const FileFacts& facts = source->facts;
        for (const DeclId id : facts.decls()) {
            const Decl& decl = facts[id];
            const bool isFilePrivate = decl.kind == DeclKind::Import && !decl.has(DeclFlag::Exported);
            if (decl.kind == DeclKind::Extension)
                m_entries.push_back({ keyOfExtension(extendedName(facts, decl)), { file, id } });
            else if (decl.name != NameId::None && !decl.has(DeclFlag::Local) && !isFilePrivate
                && decl.kind != DeclKind::TypeParameter && decl.kind != DeclKind::Parameter)
                m_entries.push_back({ keyOfName(facts[decl.name]), { file, id } });
        }
    }
    std::ranges::stable_sort(m_entries, {}, &Entry::key);
    m_entries.shrink_to_fit();
}

std::vector<Symbol> DeclarationIndex::find(std::uint64_t key)
{
    std::call_once(m_built, &DeclarationIndex::build, this);
    std::vector<Symbol> symbols;
    for (const Entry& entry : std::ranges::equal_range(m_entries, key, {}, &Entry::key))
        symbols.push_back(entry.symbol);
    return symbols;
}

} // namespace ontoscope
