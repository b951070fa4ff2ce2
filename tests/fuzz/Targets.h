#pragma once

#include <span>
#include <string>
#include <vector>

// What fuzzers feed: each parser that we wrote, with sound inputs to start from.
namespace ontoscope::test {

struct FuzzTarget {
    const char* name;
    /// Takes any bytes. Throws std::logic_error if a promise about them is broken.
    void (*run)(std::string_view bytes);
    std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace ontoscope::test
