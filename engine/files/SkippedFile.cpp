#include "engine/files/SkippedFile.h"

#include <utility>

namespace ontoscope {

std::string_view skipReasonText(SkipReason reason)
{
    switch (reason) {
    case SkipReason::Dependencies:
        return "dependencies or build output";
    case SkipReason::LinkCycle:
        return "link cycle";
    case SkipReason::DuplicateLink:
        return "link to a place that is already covered";
    case SkipReason::OutsideLink:
        return "link that leads out of the project";
    case SkipReason::BrokenLink:
        return "broken link";
    case SkipReason::Special:
        return "not a regular file";
    case SkipReason::Unreadable:
        return "cannot be read";
    case SkipReason::Binary:
        return "binary file";
    case SkipReason::TooLarge:
        return "larger than max-file-size";
    case SkipReason::BrokenPack:
        return "its language fails to load; see 'ontoscope languages'";
    }
    std::unreachable();
}

} // namespace ontoscope
