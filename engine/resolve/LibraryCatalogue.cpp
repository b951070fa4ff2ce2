#include "engine/resolve/LibraryCatalogue.h"

#include "engine/resolve/Evaluator.h"
#include "engine/resolve/Search.h"

#include <algorithm>

namespace ontoscope {
namespace {

std::uint64_t keyOfQuestion(FileId from, Symbol symbol)
{
    return mixHash(std::hash<Symbol>()(symbol), std::to_underlying(from));
}

} // namespace

LibraryCatalogue::LibraryCatalogue(Evaluator& evaluator)
    : m_evaluator(evaluator)
{
}

std::span<const Symbol> LibraryCatalogue::inNamespace(FileId from, NamespaceKey key, Name name)
{
    if (!m_evaluator.followsLibraries() || key == NamespaceKey::None)
        return {};
    const auto [entry, isNew]
        = m_namespaces.try_emplace(mixHash(mixHash(name.hash, std::to_underlying(key)), std::to_underlying(from)));
    std::vector<Symbol>& symbols = entry->second;
    if (!isNew)
        return symbols;
    std::vector<FileId> files = m_evaluator.moduleMap(from).libraryFilesIn(from, key, name);
    if (isLibraryFile(from) && !std::ranges::contains(files, from))
        files.push_back(from);
    for (const FileId file : files) {
        for (const auto& found : m_evaluator.snapshot().stored(file).summary.find(name, FileSummary::keyOfName(name))) {
            const Symbol symbol { file, found.id };
            if (found.placement.has(Placement::TopOfFile | Placement::InNamespace)
                && m_evaluator.namespaceOf({ file, m_evaluator.decl(symbol).scope }) == key)
                symbols.push_back(symbol);
        }
    }
    return symbols;
}

std::vector<FileId> LibraryCatalogue::filesExtending(FileId from, Symbol type)
{
    if (!m_evaluator.followsLibraries() || !m_evaluator.isExternal(type))
        return {};
    const std::vector<Symbol> originals = m_evaluator.isStub(type) ? originalsOf(from, type) : std::vector<Symbol>();
    return m_evaluator.moduleMap(from).libraryFilesExtending(from, originals.empty() ? type : originals.front());
}

std::vector<Catalogue::Attached> LibraryCatalogue::attached(FileId from, Symbol type, Name name)
{
    if (!m_evaluator.followsLibraries() || !m_evaluator.isExternal(type))
        return {};
    // What a library has for its own type is the same for all who ask.
    from = isLibraryFile(type.file) ? type.file : from;
    std::vector<Catalogue::Attached> scratch;
    return m_attached.get(m_evaluator.memo(), mixHash(keyOfQuestion(from, type), name.hash), scratch, [&] {
        std::vector<Catalogue::Attached> members;
        const Memo::Step step(m_evaluator.memo());
        for (const FileId file : step ? filesExtending(from, type) : std::vector<FileId>()) {
            const FileSummary& summary = m_evaluator.snapshot().stored(file).summary;
            if (isLibraryFile(type.file) && !summary.mayMention(m_evaluator.nameOf(type)))
                continue;
            for (const auto& found : summary.find(name, FileSummary::keyOfName(name))) {
                const Symbol member { file, found.id };
                if (!found.placement.has(Placement::Attached))
                    continue;
                const TypeRef owner = m_evaluator.evaluateType(m_evaluator.catalogue().attachmentOf(member));
                if (owner->symbol == type)
                    members.push_back({ member, owner });
            }
        }
        return members;
    });
}

std::vector<Symbol> LibraryCatalogue::extensions(Symbol type)
{
    std::vector<Symbol> blocks;
    const Name name = m_evaluator.nameOf(type);
    for (const FileId file : isLibraryFile(type.file) ? filesExtending(type.file, type) : std::vector<FileId>()) {
        for (const auto& found :
            m_evaluator.snapshot().stored(file).summary.find(name, FileSummary::keyOfExtension(name)))
            blocks.push_back({ file, found.id });
    }
    return blocks;
}

std::vector<Symbol> LibraryCatalogue::originalsOf(FileId from, Symbol stub)
{
    if (!m_evaluator.followsLibraries() || !m_evaluator.isExternal(stub))
        return {};
    std::vector<Symbol> scratch;
    return m_originals.get(m_evaluator.memo(), keyOfQuestion(from, stub), scratch, [&] {
        const Memo::Step step(m_evaluator.memo());
        return step ? findOriginals(from, stub) : std::vector<Symbol>();
    });
}

std::vector<Symbol> LibraryCatalogue::findOriginals(FileId from, Symbol stub)
{
    if (const Symbol named = m_evaluator.moduleMap(from).originalOf(from, stub))
        return { named };
    if (stub.id == DeclId::File)
        return {};
    const FileFacts& facts = m_evaluator.facts(stub.file);
    const Decl& decl = facts[stub.id];
    std::vector<Symbol> found;
    const auto add = [&](Symbol symbol) {
        const Decl& other = m_evaluator.decl(symbol);
        if (isLibraryFile(symbol.file) && symbol != stub && other.kind != DeclKind::Import
            && other.spaces.has(decl.spaces) && !std::ranges::contains(found, symbol))
            found.push_back(symbol);
    };
    const Symbol type = m_evaluator.ownerOf(stub);
    const Symbol holder = type ? type : Symbol { stub.file, std::max(facts[decl.scope].owner, DeclId::File) };
    for (const Symbol original : holder != stub ? originalsOf(from, holder) : std::vector<Symbol>())
        std::ranges::for_each(membersOfOriginal(from, original, stub), add);
    for (const Catalogue::Attached& member :
        found.empty() && type ? attached(from, type, facts[decl.name]) : std::vector<Catalogue::Attached>())
        add(member.member);
    if (found.empty() && m_evaluator.isStub(stub)) {
        const NamespaceKey key = m_evaluator.namespaceOf({ stub.file, decl.scope });
        std::ranges::for_each(inNamespace(from, key, facts[decl.name]), add);
    }
    return found;
}

std::vector<Symbol> LibraryCatalogue::membersOfOriginal(FileId from, Symbol original, Symbol stubMember)
{
    const Name name = m_evaluator.nameOf(stubMember);
    const Decl& holder = m_evaluator.decl(original);
    std::vector<Symbol> members;
    if (isFunction(holder.kind)) {
        const FileFacts& facts = m_evaluator.facts(original.file);
        for (const DeclId id : facts.declaredIn(holder.inner, facts.find(name)))
            members.push_back({ original.file, id });
        return members;
    }
    const Decl& wanted = m_evaluator.decl(stubMember);
    TypeRef receiver = m_evaluator.valueOf(original);
    if (isType(holder.kind)) {
        const bool isStatic = wanted.has(DeclFlag::Static) || wanted.kind == DeclKind::EnumMember;
        receiver = isStatic ? m_evaluator.meta(m_evaluator.instance(original)) : m_evaluator.instance(original);
    }
    for (const Hit& hit :
        Search(m_evaluator, { from }, name, wanted.spaces, Search::Stubs::Pass).inReceiver(receiver).hits)
        members.push_back(hit.symbol);
    return members;
}

std::vector<TypeRef> LibraryCatalogue::originalTypes(FileId from, TypeRef instance)
{
    std::vector<TypeRef> types;
    if (!instance->is(TypeKind::Instance) || !m_evaluator.isStub(instance->symbol))
        return types;
    std::vector<TypeRef> arguments(m_evaluator.typeParameters(instance->symbol).size());
    for (std::size_t index = 0; index < arguments.size(); ++index)
        arguments[index] = m_evaluator.typeArgument(instance, index);
    for (const Symbol original : originalsOf(from, instance->symbol)) {
        const TypeRef type
            = isType(m_evaluator.decl(original).kind) ? m_evaluator.instance(original, arguments) : nullptr;
        if (type != nullptr && !std::ranges::contains(types, type))
            types.push_back(type);
    }
    return types;
}

} // namespace ontoscope
