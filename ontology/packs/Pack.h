#pragma once

#include <cstdint>

namespace ontoscope {

class QueryLowering;

/// Where a language that is not built in comes from. Any thread may call it.
class Pack {
public:
    virtual ~Pack() = default;

    /// Changes with the grammar and with the queries.
    virtual std::uint64_t version() const = 0;
    /// Loads the pack if need be. Null if that fails.
    virtual const QueryLowering* lowering() const = 0;
};

} // namespace ontoscope
