#include "engine/watch/PollReason.h"

#include <utility>

namespace ontoscope {

std::string_view pollReasonText(PollReason reason)
{
    switch (reason) {
    case PollReason::WatchLimit:
        return "The system's limit on watched folders was reached, so changes are looked for every few seconds. "
               "Raising "
               "fs.inotify.max_user_watches or max_user_instances helps.";
    case PollReason::RemoteFolder:
        return "The folder is on a network or shared file system, so changes are looked for every few seconds.";
    case PollReason::Unsupported:
        return "On this system, changes are looked for every few seconds.";
    }
    std::unreachable();
}

} // namespace ontoscope
