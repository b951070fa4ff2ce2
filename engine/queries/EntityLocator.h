#pragma once

#include "ontology/model/FileFacts.h"

namespace ontoscope {

/// FileFacts::entityAround() for many offsets of one file, each in logarithmic time.
class EntityLocator {
public:
    explicit EntityLocator(const FileFacts& facts);

    DeclId around(std::uint32_t offset) const;

private:
    /// From each offset up to the next, the innermost entity.
    std::vector<std::pair<std::uint32_t, DeclId>> m_stretches;
};

} // namespace ontoscope
