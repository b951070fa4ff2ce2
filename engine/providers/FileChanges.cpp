#include "engine/providers/FileChanges.h"

namespace ontoscope {

std::vector<FileChange> filesChangedBetween(const Snapshot& before, const Snapshot& after)
{
    std::vector<FileChange> changes;
    for (const FileId file : after.projectFiles()) {
        const std::string& path = after.head(file).path;
        if (const FileId old = before.findFile(path); old == FileId::None)
            changes.push_back({ path, FileChange::Kind::Created });
        else if (before.stored(old).key != after.stored(file).key)
            changes.push_back({ path, FileChange::Kind::Changed });
    }
    for (const FileId file : before.projectFiles()) {
        if (after.findFile(before.head(file).path) == FileId::None)
            changes.push_back({ before.head(file).path, FileChange::Kind::Deleted });
    }
    return changes;
}

} // namespace ontoscope
