#include "ontology/languages/cpp/resolve/CppModules.h"

#include "ontology/languages/Language.h"
#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

enum Reach : std::uint8_t { Hidden, Linked, IncludedInactively, Included, SameFile };

/// Of a header's includers, and theirs, only so many are asked what they see.
constexpr std::size_t mostIncluders = 12;

std::vector<FileId> stubsAmong(const ProjectFiles& project)
{
    std::vector<FileId> stubs;
    std::ranges::copy_if(project.files(), std::back_inserter(stubs),
        [&](FileId file) { return project.head(file).origin == Origin::Stub; });
    return stubs;
}

} // namespace

Modules::Modules(const ProjectFiles& project)
    : m_project(project)
    , m_search(project)
    , m_graph(project, m_search)
    , m_build(project, m_search, m_graph)
    , m_stubs(stubsAmong(project))
{
}

Modules::Modules(const Modules& source, const ProjectFiles& edited)
    : m_project(edited)
    , m_search(source.m_search, edited)
    , m_graph(edited, m_search)
    , m_build(edited, m_search, m_graph)
    , m_stubs(source.m_stubs)
{
}

int Modules::reach(FileId from, Symbol target) const
{
    if (from == target.file)
        return SameFile;
    if (isLibraryFile(target.file))
        return Included;
    const IncludeGraph::Closure& closure = closureOf(from);
    if (closure.active.contains(target.file))
        return Included;
    if (closure.inactive.contains(target.file))
        return IncludedInactively;

    if (!isTranslationUnit(m_project.head(target.file).path))
        return Linked;
    const Decl& decl = m_project.file(target.file).facts[target.id];
    const bool lacksLinkage = decl.has(internalLinkage) || decl.kind == DeclKind::Macro || decl.kind == DeclKind::Import
        || decl.kind == DeclKind::TypeAlias || decl.kind == DeclKind::EnumMember;
    if (!lacksLinkage)
        return Linked;
    // A fragment sees the private names of the file that includes it.
    return !isTranslationUnit(m_project.head(from).path) && closureOf(target.file).contains(from) ? Linked : Hidden;
}

void Modules::dropUnnameable(FileId from, std::vector<Symbol>& members) const
{
    const IncludeGraph::Closure& closure = closureOf(from);
    const bool hasNamespaces = m_project.head(from).language->id != "c";
    std::erase_if(members, [&](Symbol member) {
        return member.file != from && !closure.contains(member.file) && !m_stubs.contains(member.file)
            && !(hasNamespaces && m_project.file(member.file).facts[member.id].kind == DeclKind::Namespace);
    });
}

std::vector<ExprRef> Modules::sharedWildcards(FileId file) const
{
    return closureOf(file).wildcards;
}

bool Modules::isIncludedWith(FileId file, FileId target) const
{
    if (closureOf(target).contains(file))
        return true;
    std::vector<FileId> includers { file };
    for (std::size_t next = 0; next < includers.size(); ++next) {
        if (next > 0 && includes(includers[next], target))
            return true;
        for (const FileId includer : m_graph.includersOf(includers[next])) {
            if (includers.size() > mostIncluders)
                break;
            if (!std::ranges::contains(includers, includer))
                includers.push_back(includer);
        }
    }
    return false;
}

/// By its path from the folder that both files are in, after the last `#include`.
std::optional<Insertion> Modules::importOf(FileId from, Symbol target) const
{
    const SourceFile& file = m_project.file(from);
    const SourceFile& header = m_project.file(target.file);
    if (header.origin == Origin::Stub || isTranslationUnit(header.path) || includes(from, target.file))
        return std::nullopt;
    std::string_view folder = paths::folderOf(file.path);
    while (!folder.empty() && !paths::isInside(header.path, folder))
        folder = paths::folderOf(folder);
    std::string_view name = std::string_view(header.path).substr(folder.size() + 1);
    if (name.starts_with("include/"))
        name.remove_prefix(name.find('/') + 1);

    Insertion insertion { .text = "#include \"" + std::string(name) + "\"\n" };
    for (const ExprId id : file.facts.modules()) {
        const std::size_t lineEnd = file.text.text().find('\n', file.facts[id].offset);
        if (file.facts[id].scope == ScopeId::File && !file.facts[id].flags.has(inInactiveArm)
            && lineEnd != std::string_view::npos)
            insertion.offset = static_cast<std::uint32_t>(lineEnd + 1);
    }
    return insertion;
}

} // namespace ontoscope::cpp
