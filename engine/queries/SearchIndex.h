#pragma once

#include "engine/workspace/Snapshot.h"

#include <mutex>
#include <stop_token>

namespace ontoscope {

/// The entities of one file, packed so that a search reads little memory.
struct FileNames {
    struct Entry {
        std::uint32_t letters = 0; ///< The letterSet() of its name.
        Range name; ///< In `text`.
        DeclId id {};
        std::uint32_t container = 0; ///< An index into `containers`.
        std::int8_t prominence = 0; ///< Among equal matches, a reader more likely looks for the higher.
        bool isTest = false;
        bool isNamespace = false;
    };

    /// Keeps only the names that have these letters, which is all that a single search needs.
    explicit FileNames(const FileFacts& facts, std::uint32_t wanted = 0);

    std::string_view nameOf(const Entry& entry) const
    {
        return std::string_view(text).substr(entry.name.start, entry.name.size());
    }

    std::vector<Entry> entries;
    std::string text;
    std::vector<std::string> containers; ///< As writtenPath() gives them; empty for the file itself.
};

/// Keeps the names of each file from one search to the next, and reads only the files that have changed.
/// Any thread may call it.
class SearchIndex {
public:
    using Files = std::vector<std::shared_ptr<const FileNames>>;

    /// In the order of Snapshot::projectFiles(); fewer if it was stopped.
    Files update(const Snapshot& snapshot, const std::stop_token& stop = {});

private:
    struct Slot {
        std::weak_ptr<const SourceFile> source;
        std::shared_ptr<const FileNames> names;
    };

    std::mutex m_mutex;
    std::vector<Slot> m_slots; ///< By FileId.
};

/// The name of the type that a declaration is written apart from, if any.
std::string_view writtenOwner(const FileFacts& facts, DeclId id);
/// The path of a declaration within its file, from the text alone: "Server.Close".
std::string writtenPath(const FileFacts& facts, DeclId id);

} // namespace ontoscope
