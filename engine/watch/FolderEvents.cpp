#include "engine/watch/FolderEvents.h"

#ifdef __linux__

#include <linux/magic.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <map>
#include <unordered_map>

namespace ontoscope {
namespace {

/// On these, inotify reports only this machine's own writes.
bool isOnRemoteFileSystem(const std::string& path)
{
    constexpr std::array<std::uint32_t, 8> remote { NFS_SUPER_MAGIC, SMB_SUPER_MAGIC, V9FS_MAGIC, AFS_SUPER_MAGIC,
        0xFF534D42 /* CIFS */, 0xFE534D42 /* SMB2 */, 0x65735546 /* FUSE and virtiofs */, 0x786F4256 /* VirtualBox */ };
    struct statfs system {};
    return statfs(path.c_str(), &system) == 0
        && std::ranges::contains(remote, static_cast<std::uint32_t>(system.f_type));
}

class Inotify final : public FolderEvents {
public:
    Inotify() = default;
    Inotify(const Inotify&) = delete;
    Inotify& operator=(const Inotify&) = delete;
    ~Inotify() override
    {
        close(m_events);
        close(m_wakeUps);
    }

    bool isOpen() const { return m_events >= 0 && m_wakeUps >= 0; }

    std::expected<void, PollReason> add(const std::string& path) override
    {
        constexpr std::uint32_t wanted = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE
            | IN_DELETE_SELF | IN_MOVE_SELF | IN_EXCL_UNLINK;
        const int watch = inotify_add_watch(m_events, path.c_str(), wanted);
        if (watch < 0 && (errno == ENOSPC || errno == ENOMEM))
            return std::unexpected(PollReason::WatchLimit);
        if (watch >= 0 && !m_places.contains(watch) && isOnRemoteFileSystem(path))
            return std::unexpected(PollReason::RemoteFolder);
        if (watch >= 0)
            m_places[watch][path] = true;
        return {};
    }

    void dropStale() override
    {
        std::erase_if(m_places, [this](const auto& place) {
            const bool isStale = std::ranges::none_of(place.second, &Names::value_type::second);
            if (isStale)
                inotify_rm_watch(m_events, place.first);
            return isStale;
        });
        for (auto& [watch, names] : m_places) {
            std::erase_if(names, [](const auto& name) { return !name.second; });
            for (auto& [name, isFresh] : names)
                isFresh = false;
        }
    }

    std::size_t count() const override { return m_places.size(); }

    Changes take() override
    {
        Changes changes;
        alignas(inotify_event) std::array<char, 16384> buffer {};
        for (ssize_t size = 0; (size = read(m_events, buffer.data(), buffer.size())) > 0;) {
            for (const char* at = buffer.data(); at < buffer.data() + size;) {
                const auto& event = *reinterpret_cast<const inotify_event*>(at);
                note(event, changes);
                at += sizeof event + event.len;
            }
        }
        return changes;
    }

    void wait(std::optional<std::chrono::milliseconds> timeout) override
    {
        std::array<pollfd, 2> sources { { { m_events, POLLIN, 0 }, { m_wakeUps, POLLIN, 0 } } };
        poll(sources.data(), sources.size(), timeout ? static_cast<int>(timeout->count()) : -1);
        eventfd_t ignored = 0;
        eventfd_read(m_wakeUps, &ignored);
    }

    void wake() override { eventfd_write(m_wakeUps, 1); }

private:
    /// The paths of a place, which links can make several, and whether each was added since dropStale().
    using Names = std::map<std::string, bool>;

    void note(const inotify_event& event, Changes& changes)
    {
        const auto place = m_places.find(event.wd);
        changes.areIncomplete |= (event.mask & IN_Q_OVERFLOW) != 0;
        if (place == m_places.end())
            return;
        changes.areIncomplete |= (event.mask & (IN_DELETE_SELF | IN_MOVE_SELF | IN_UNMOUNT)) != 0;
        for (const auto& [path, isFresh] : place->second) {
            const char* separator = path.ends_with('/') ? "" : "/";
            changes.paths.push_back(event.len > 0 ? path + separator + static_cast<const char*>(event.name) : path);
        }
        if ((event.mask & IN_IGNORED) != 0)
            m_places.erase(place);
    }

    int m_events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    int m_wakeUps = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    std::unordered_map<int, Names> m_places;
};

} // namespace

std::expected<std::unique_ptr<FolderEvents>, PollReason> FolderEvents::create()
{
    auto events = std::make_unique<Inotify>();
    if (!events->isOpen())
        return std::unexpected(PollReason::WatchLimit);
    return events;
}

} // namespace ontoscope

#else

std::expected<std::unique_ptr<ontoscope::FolderEvents>, ontoscope::PollReason> ontoscope::FolderEvents::create()
{
    return std::unexpected(PollReason::Unsupported);
}

#endif
