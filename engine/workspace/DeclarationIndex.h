#pragma once

#include "engine/workspace/Snapshot.h"

namespace ontoscope {

/// Finds the declarations outside function bodies by name, in a fixed set of files. It is built by the first query,
/// from any thread.
class DeclarationIndex {
public:
    using Files = std::vector<std::pair<FileId, SourceFilePtr>>;

    /// Results keep the order of `files`.
    explicit DeclarationIndex(Files files);

    static std::uint64_t keyOfName(Name name) { return name.hash; }
    static std::uint64_t keyOfExtension(Name owner) { return mixHash(owner.hash, 1); }

    std::vector<Symbol> find(std::uint64_t key);

private:
    struct Entry {
        std::uint64_t key;
        Symbol symbol;
    };

    void build();

    Files m_files;
    std::once_flag m_built;
    std::vector<Entry> m_entries;
};

} // namespace ontoscope
