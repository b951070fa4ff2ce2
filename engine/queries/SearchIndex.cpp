#include "engine/queries/SearchIndex.h"

#include "engine/queries/Fuzzy.h"

#include <map>

namespace ontoscope {
namespace {

std::int8_t prominenceOf(const Decl& decl)
{
    const bool isMinor
        = decl.has(DeclFlag::Forward) || decl.kind == DeclKind::Extension || decl.kind == DeclKind::Namespace;
    return static_cast<std::int8_t>((isType(decl.kind) ? 4 : 0) + (isFunction(decl.kind) ? 2 : 0) - (isMinor ? 8 : 0));
}

bool isWrittenInTest(const FileFacts& facts, DeclId id)
{
    while (id != DeclId::None && facts[id].kind != DeclKind::Test && !facts[id].has(DeclFlag::Test))
        id = facts[id].parent;
    return id != DeclId::None;
}

std::string dotJoined(std::string_view outer, std::string_view inner)
{
    return std::string(outer).append(outer.empty() || inner.empty() ? "" : ".").append(inner);
}

} // namespace

std::string_view writtenOwner(const FileFacts& facts, DeclId id)
{
    ExprId owner = facts[id].owner;
    while (owner != ExprId::None && facts[owner].name == NameId::None)
        owner = facts[owner].operand;
    return facts.nameOf(owner).text;
}

std::string writtenPath(const FileFacts& facts, DeclId id)
{
    std::string path;
    for (; id > DeclId::File; id = facts[id].parent) {
        if (facts[id].isEntity() && facts[id].kind != DeclKind::Extension)
            path = dotJoined(facts.nameOf(id).text, path);
        if (const std::string_view owner = writtenOwner(facts, id); !path.starts_with(std::string(owner) + '.'))
            path = dotJoined(owner, path);
    }
    return path;
}

FileNames::FileNames(const FileFacts& facts, std::uint32_t wanted)
{
    std::map<std::pair<DeclId, std::string_view>, std::uint32_t> places;
    for (const DeclId id : facts.decls()) {
        const Decl& decl = facts[id];
        const std::string_view name = decl.isEntity() ? facts.nameOf(id).text : "";
        const std::uint32_t letters = letterSet(name);
        if (name.empty() || (letters & wanted) != wanted)
            continue;
        const std::string_view owner = decl.kind == DeclKind::Extension ? "" : writtenOwner(facts, id);
        const auto [place, isNew] = places.try_emplace({ decl.parent, owner }, containers.size());
        if (isNew)
            containers.push_back(dotJoined(writtenPath(facts, decl.parent), owner));
        const auto start = static_cast<std::uint32_t>(text.size());
        text += name;
        entries.push_back({ letters, { start, static_cast<std::uint32_t>(text.size()) }, id, place->second,
            prominenceOf(decl), isWrittenInTest(facts, id), decl.kind == DeclKind::Namespace });
    }
}

SearchIndex::Files SearchIndex::update(const Snapshot& snapshot, const std::stop_token& stop)
{
    const std::scoped_lock lock(m_mutex);
    m_slots.resize(std::max(m_slots.size(), snapshot.fileSlots()));
    Files files;
    files.reserve(snapshot.projectFiles().size());
    for (const FileId file : snapshot.projectFiles()) {
        if (stop.stop_requested())
            break;
        Slot& slot = m_slots[std::to_underlying(file)];
        if (const SourceFilePtr source = snapshot.sharedFile(file); slot.source.lock() != source)
            slot = { source, std::make_shared<const FileNames>(source->facts) };
        files.push_back(slot.names);
    }
    return files;
}

} // namespace ontoscope
