#include "engine/resolve/Evaluator.h"
#include "engine/resolve/Resolver.h"

#include <algorithm>
#include <unordered_set>

namespace ontoscope {
namespace {

/// Gathers every name that a lookup could find. Lookup itself then decides, so a list never disagrees with it.
class NameGatherer {
public:
    NameGatherer(Evaluator& evaluator, ExprRef from, std::function<bool(Name)> isWanted = {})
        : m_evaluator(evaluator)
        , m_from(from)
        , m_isWanted(std::move(isWanted))
    {
    }

    void addScopesAround()
    {
        const FileFacts& facts = m_evaluator.facts(m_from.file);
        for (ScopeId id = facts[m_from.id].scope; id != ScopeId::None; id = facts[id].parent) {
            addScope({ m_from.file, id });
            addNamespace(m_evaluator.namespaceOf({ m_from.file, id }));
            for (const ExprId source : facts[facts[id].wildcards])
                addReceiver(m_evaluator.evaluate({ m_from.file, source }));
            if (m_evaluator.traits(m_from.file).implicitSelf)
                addReceiver(m_evaluator.selfAt({ m_from.file, id }));
        }
        for (const ExprRef source : m_evaluator.catalogue().sharedWildcards(m_from.file))
            addReceiver(m_evaluator.evaluate(source));
        addNamespace(NamespaceKey::Global);
    }

    void addReceiver(TypeRef type)
    {
        const Memo::Step step(m_evaluator.memo());
        if (!step || type == nullptr || !type->isKnown() || !m_receivers.insert(type).second)
            return;
        const Rules& rules = m_evaluator.rules(m_from.file);
        addReceiver(rules.adjustReceiver(m_evaluator, m_from, type));
        addReceiver(rules.nextReceiver(m_evaluator, m_from, type));
        if (type->is(TypeKind::Module)) {
            addNamespace(type->key, type->symbol.file);
            for (const Symbol original : m_evaluator.isStub(type->symbol)
                    ? m_evaluator.libraries().originalsOf(m_from.file, type->symbol)
                    : std::vector<Symbol>())
                addReceiver(m_evaluator.valueOf(original));
            const FileFacts& facts = m_evaluator.facts(type->symbol.file);
            addScope({ type->symbol.file, facts[type->symbol.id].inner });
            for (const ExprId source : facts[facts[facts[type->symbol.id].inner].reexports])
                addReceiver(m_evaluator.evaluate({ type->symbol.file, source }));
        } else if (type->is(TypeKind::Meta) || type->is(TypeKind::Union) || type->is(TypeKind::Intersection)) {
            for (const TypeRef item : type->items)
                addReceiver(item);
        } else {
            addMembers(type);
        }
    }

    template<typename Look>
    std::vector<Hit> hits(Look look)
    {
        addSharedDeclarations();
        std::vector<Hit> found;
        for (const Name name : m_names) {
            const Lookup lookup = look(name);
            // Under an alias, the import is what has the name.
            if (const auto alias = m_aliases.find(name.hash);
                lookup && alias != m_aliases.end() && m_evaluator.nameOf(lookup.hits.front().symbol) != name)
                found.push_back({ alias->second, lookup.hits.front().type });
            else
                found.insert(found.end(), lookup.hits.begin(), lookup.hits.end());
        }
        return found;
    }

private:
    void addNamespace(NamespaceKey key, FileId home = {})
    {
        if (key == NamespaceKey::None || !m_namespaces.insert(key).second)
            return;
        const FileId from = isLibraryFile(home) ? home : m_from.file;
        addLibraryFiles(m_evaluator.moduleMap(from).libraryFilesIn(from, key, {}));
    }

    void addLibraryFiles(const std::vector<FileId>& files)
    {
        std::ranges::copy_if(files, std::back_inserter(m_libraryFiles),
            [this](FileId file) { return !std::ranges::contains(m_libraryFiles, file); });
    }

    void addMembers(TypeRef type)
    {
        m_wantsAttached = true;
        for (const TypeRef ancestor : m_evaluator.supertypes(type)) {
            if (!ancestor->is(TypeKind::Instance))
                continue;
            m_owners.insert(ancestor->symbol);
            addLibraryFiles(m_evaluator.libraries().filesExtending(m_from.file, ancestor->symbol));
            for (const TypeRef original : m_evaluator.libraries().originalTypes(m_from.file, ancestor))
                addReceiver(original);
            for (const Symbol part : m_evaluator.identity().partsOf(ancestor->symbol))
                addScope({ part.file, m_evaluator.decl(part).inner });
        }
    }

    void add(Symbol symbol)
    {
        const Name name = m_evaluator.nameOf(symbol);
        if (name.isEmpty() || !m_seen.insert(name.hash).second || (m_isWanted && !m_isWanted(name)))
            return;
        m_names.push_back(name);
        if (m_evaluator.decl(symbol).kind == DeclKind::Import)
            m_aliases.emplace(name.hash, symbol);
    }

    void addScope(ScopeRef scope)
    {
        for (const DeclId id : m_evaluator.facts(scope.file).declaredIn(scope.id))
            add({ scope.file, id });
    }

    /// Members of namespaces, and attached members, may be in any file.
    void addSharedDeclarations()
    {
        const Snapshot& snapshot = m_evaluator.snapshot();
        std::vector<FileId> files(snapshot.files().begin(), snapshot.files().end());
        files.insert(files.end(), m_libraryFiles.begin(), m_libraryFiles.end());
        for (const FileId file : files) {
            if (snapshot.head(file).language->family != snapshot.head(m_from.file).language->family || !mayShare(file))
                continue;
            const FileFacts& facts = m_evaluator.facts(file);
            for (const ScopeId scope : facts.scopes()) {
                const bool isExtension = facts[facts[scope].owner].kind == DeclKind::Extension;
                if (facts[scope].kind > ScopeKind::Type)
                    continue;
                const bool isShared = !isExtension && m_namespaces.contains(m_evaluator.namespaceOf({ file, scope }));
                for (const DeclId id : facts.declaredIn(scope)) {
                    if (isShared || isAttachedToReceiver({ file, id }))
                        add({ file, id });
                }
            }
        }
    }

    /// Told without loading the file.
    bool mayShare(FileId file) const
    {
        Flags<Placement> wanted;
        wanted.set(Placement::TopOfFile, m_namespaces.contains(m_evaluator.moduleMap(file).rootNamespace(file)));
        wanted.set(Placement::InNamespace, !m_namespaces.empty());
        wanted.set(Placement::Attached, m_wantsAttached);
        return std::ranges::any_of(m_evaluator.snapshot().stored(file).summary.declared,
            [&](const FileSummary::Declared& declared) { return declared.placement.has(wanted); });
    }

    bool isAttachedToReceiver(Symbol member)
    {
        if (!m_wantsAttached || !m_evaluator.catalogue().attachmentOf(member))
            return false;
        const Symbol owner = m_evaluator.ownerOf(member);
        return !owner || m_owners.contains(owner);
    }

    Evaluator& m_evaluator;
    ExprRef m_from;
    std::function<bool(Name)> m_isWanted;
    std::vector<FileId> m_libraryFiles;
    std::vector<Name> m_names;
    std::unordered_set<std::uint64_t> m_seen;
    std::unordered_map<std::uint64_t, Symbol> m_aliases;
    std::unordered_set<TypeRef> m_receivers;
    std::unordered_set<NamespaceKey> m_namespaces;
    std::unordered_set<Symbol> m_owners;
    bool m_wantsAttached = false;
};

} // namespace

std::vector<Hit> Resolver::membersOf(ExprRef from, TypeRef receiver)
{
    NameGatherer gatherer(*m_evaluator, from);
    gatherer.addReceiver(receiver);
    return gatherer.hits([&](Name name) { return m_evaluator->lookupMember(from, receiver, name, anySpace); });
}

std::vector<Hit> Resolver::namesInScope(ExprRef from, const std::function<bool(Name)>& isWanted)
{
    NameGatherer gatherer(*m_evaluator, from, isWanted);
    gatherer.addScopesAround();
    return gatherer.hits([&](Name name) { return m_evaluator->lookupName(from, name, anySpace); });
}

} // namespace ontoscope
