#include "views/session/Carrier.h"

namespace ontoscope::views {

Place Carrier::carry(Place place)
{
    const bool showsActive = place.active && place.shown == locationOf(m_from.snapshot(), place.active);
    for (Symbol* symbol : { &place.scene.subject, &place.scene.goal }) {
        if (*symbol && !(*symbol = carry(*symbol)))
            return {};
    }
    place.active = carry(place.active);
    place.shown = showsActive && place.active ? locationOf(m_to.snapshot(), place.active) : carry(place.shown);
    return place;
}

FileId Carrier::carry(FileId file) const
{
    return file == FileId::None || isLibraryFile(file) ? file
                                                       : m_to.snapshot().findFile(m_from.snapshot().head(file).path);
}

Location Carrier::carry(Location location)
{
    const FileId file = carry(location.file);
    if (file == FileId::None)
        return {};
    const SourceText& before = m_from.snapshot().file(location.file).text;
    const SourceText& after = m_to.snapshot().file(file).text;
    if (&before == &after)
        return { file, location.range };
    const auto [hunks, isNew] = m_hunks.try_emplace(file);
    if (isNew)
        hunks->second = graph::hunksBetween(before.text(), after.text());
    const auto moved = [&](std::uint32_t offset) {
        const Position position = before.positionAt(offset);
        return after.offsetAt({ graph::lineAfter(hunks->second, position.line), position.column });
    };
    const std::uint32_t start = moved(location.range.start);
    return { file, { start, std::max(start, moved(location.range.end)) } };
}

Symbol Carrier::carry(Symbol symbol)
{
    const Snapshot& before = m_from.snapshot();
    const Snapshot& after = m_to.snapshot();
    const FileId file = carry(symbol.file);
    if (file == FileId::None)
        return {};
    if (symbol.id == DeclId::File || &before.stored(symbol.file) == &after.stored(file))
        return { file, symbol.id };

    const Location name = locationOf(before, symbol);
    const Location moved = carry(name);
    const Symbol onLine { file, after.file(file).facts.entityAround(moved.range.start) };
    const graph::EntityId old = m_from.find(symbol);
    const graph::EntityId there = m_to.find(onLine);
    if (old == graph::EntityId::None || m_from.qualifiedName(old) == m_to.qualifiedName(there))
        return onLine;
    if (const Symbol named = m_to[m_to.findAnchor(m_from.anchorOf(old))].symbol)
        return named;
    // What was deleted gives way to its owner, never to the neighbour that has moved up into its line.
    const graph::EntityId owner = m_from[old].parent;
    const bool isRenamed
        = there != graph::EntityId::None && m_from.findAnchor(m_to.anchorOf(there)) == graph::EntityId::None;
    return isRenamed ? onLine : carry(m_from[owner].symbol);
}

} // namespace ontoscope::views
