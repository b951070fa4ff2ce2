#include "engine/graph/Pointing.h"

#include "engine/graph/FileScan.h"
#include "engine/queries/Navigation.h"

namespace ontoscope {

Symbol entityAt(Resolver& resolver, FileId file, std::uint32_t offset)
{
    const Snapshot& snapshot = resolver.snapshot();
    const NameAt name = nameAt(resolver, file, offset);
    if (name.resolution.certainty == Certainty::Exact && graph::isInGraph(snapshot, name.symbol()))
        return name.symbol();
    const Symbol around { file, snapshot.file(file).facts.entityAround(offset) };
    return around.id > DeclId::File && graph::isInGraph(snapshot, around) ? resolver.canonical(around)
                                                                          : Symbol { file, DeclId::File };
}

} // namespace ontoscope
