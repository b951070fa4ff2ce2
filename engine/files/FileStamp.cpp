#include "engine/files/FileStamp.h"

#include "ontology/model/Ids.h"

#include <QFileInfo>
#include <QTimeZone>

#include <chrono>
#include <optional>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

namespace ontoscope {
namespace {

struct FileStatus {
    std::uint64_t size = 0;
    std::uint64_t number = 0;
    std::chrono::nanoseconds modified {};
    std::chrono::nanoseconds changed {};
};

std::optional<FileStatus> statusOf(const std::string& path)
{
#ifdef Q_OS_LINUX
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0)
        return {};
    const auto since
        = [](timespec time) { return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec); };
    return FileStatus { static_cast<std::uint64_t>(status.st_size), status.st_ino, since(status.st_mtim),
        since(status.st_ctim) };
#else
    // Qt has no file numbers; the time of birth stands in.
    const QFileInfo info(QString::fromStdString(path));
    if (!info.exists())
        return {};
    const auto since = [&](QFile::FileTime kind) {
        return std::chrono::milliseconds(info.fileTime(kind, QTimeZone::UTC).toMSecsSinceEpoch());
    };
    return FileStatus { static_cast<std::uint64_t>(info.size()),
        static_cast<std::uint64_t>(since(QFile::FileBirthTime).count()), since(QFile::FileModificationTime),
        since(QFile::FileMetadataChangeTime) };
#endif
}

} // namespace

FileStamp stampOf(const std::string& path)
{
    using namespace std::chrono_literals;
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const std::optional<FileStatus> status = statusOf(path);
    if (!status)
        return {};
    // FAT counts in steps of two seconds; systems that keep fractions step with the kernel's tick.
    const auto tick = status->changed % 1s == 0ns || status->modified % 1s == 0ns ? 2500ms : 50ms;
    std::uint64_t identity = mixHash(status->size, status->number);
    for (const std::chrono::nanoseconds time : { status->modified, status->changed })
        identity = mixHash(identity, static_cast<std::uint64_t>(time.count()));
    return { identity, status->size, status->changed + tick < now };
}

} // namespace ontoscope
