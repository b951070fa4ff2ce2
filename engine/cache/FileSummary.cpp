#include "engine/cache/FileSummary.h"

namespace ontoscope {
namespace {

struct FilterProbe {
    std::size_t word;
    std::uint64_t bits;
};

FilterProbe probeOf(Name name, std::size_t words)
{
    const std::uint64_t hash = mixHash(name.hash, 0);
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 30; shift += 6)
        bits |= std::uint64_t { 1 } << ((hash >> shift) & 63U);
    return { static_cast<std::size_t>(((hash >> 32U) * words) >> 32U), bits };
}

Name extendedName(const FileFacts& facts, const Decl& extension)
{
    ExprId owner = extension.owner;
    while (owner != ExprId::None && facts[owner].kind != ExprKind::Name && facts[owner].kind != ExprKind::Member)
        owner = facts[owner].operand;
    return facts.nameOf(owner);
}

Flags<Placement> placementOf(const FileFacts& facts, const Decl& decl)
{
    const Scope& scope = facts[decl.scope];
    const Decl& block = facts[scope.owner];
    const bool isAttached
        = decl.owner != ExprId::None || (block.kind == DeclKind::Extension && block.owner != ExprId::None);
    const bool hasBareName = decl.scope != ScopeId::None && (!isAttached || decl.has(DeclFlag::Extends));
    Flags<Placement> placement;
    placement.set(Placement::TopOfFile, hasBareName && scope.kind == ScopeKind::File);
    placement.set(
        Placement::InNamespace, hasBareName && scope.kind >= ScopeKind::Namespace && scope.kind <= ScopeKind::Global);
    placement.set(Placement::Member, isAttached || scope.kind == ScopeKind::Type);
    placement.set(Placement::Attached, isAttached);
    placement.set(Placement::Unlisted, decl.has(DeclFlag::Unlisted));
    return placement;
}

} // namespace

FileSummary FileSummary::of(const FileFacts& facts)
{
    FileSummary summary;
    for (const DeclId id : facts.decls()) {
        const Decl& decl = facts[id];
        const bool isFilePrivate = decl.kind == DeclKind::Import && !decl.has(DeclFlag::Exported);
        if (decl.kind == DeclKind::Extension)
            summary.declared.push_back({ keyOfExtension(extendedName(facts, decl)), id });
        else if (decl.name != NameId::None && !decl.has(DeclFlag::Local) && !isFilePrivate
            && decl.kind != DeclKind::TypeParameter && decl.kind != DeclKind::Parameter)
            summary.declared.push_back({ keyOfName(facts[decl.name]), id, placementOf(facts, decl) });
    }
    summary.declared.shrink_to_fit();

    constexpr std::size_t namesPerWord = 3;
    summary.mentions.resize((facts.names().count / namesPerWord) + 1);
    for (const NameId id : facts.names()) {
        const FilterProbe probe = probeOf(facts[id], summary.mentions.size());
        summary.mentions[probe.word] |= probe.bits;
    }
    for (const ExprId specifier : facts.modules())
        summary.importsHash = mixHash(summary.importsHash, facts.nameOf(specifier).hash);
    return summary;
}

std::vector<FileSummary::Declared> FileSummary::find(Name name, std::uint64_t key) const
{
    std::vector<Declared> found;
    if (mayMention(name))
        std::ranges::copy_if(
            declared, std::back_inserter(found), [key](const Declared& one) { return one.key == key; });
    return found;
}

bool FileSummary::mayMention(Name name) const
{
    const FilterProbe probe = probeOf(name, mentions.size());
    return !mentions.empty() && (mentions[probe.word] & probe.bits) == probe.bits;
}

} // namespace ontoscope
