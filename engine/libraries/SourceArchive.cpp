#include "engine/libraries/SourceArchive.h"

#include "engine/files/Disk.h"
#include "engine/files/FileStamp.h"
#include "ontology/model/Limits.h"
#include "ontology/rules/Paths.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <zip.h>

#include <algorithm>
#include <format>

namespace ontoscope {

SourceArchive::SourceArchive(std::string path)
    : m_path(std::move(path))
    , m_folder(std::format("{}/{:016x}/{}", unpackedRoot(), stampOf(m_path).identity, paths::stemOf(m_path)))
{
}

std::string SourceArchive::unpackedRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString() + "/ontoscope/sources";
}

void SourceArchive::open()
{
    std::call_once(m_opened, [this] {
        zip_t* archive = zip_open(m_path.c_str(), ZIP_RDONLY, nullptr);
        if (archive == nullptr)
            return;
        m_zip.reset(archive, zip_discard);
        for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0); ++index) {
            const char* written = zip_get_name(archive, static_cast<zip_uint64_t>(index), 0);
            const std::string_view name = written != nullptr ? written : "";
            // No name may lead out of the folder.
            if (!name.empty() && !name.ends_with('/') && !name.starts_with('/') && !name.contains("..")
                && name.find_first_of("\\:") == std::string_view::npos)
                m_entries.emplace_back(name);
        }
        std::ranges::sort(m_entries);
    });
}

bool SourceArchive::hasFile(const std::string& path)
{
    if (path.size() <= m_folder.size())
        return false;
    if (existsOnDisk(path))
        return !isFolder(path);
    open();
    return std::ranges::binary_search(m_entries, path.substr(m_folder.size() + 1));
}

std::vector<std::string> SourceArchive::list(const std::string& folder)
{
    open();
    const std::string prefix = (folder + '/').substr(m_folder.size() + 1);
    std::vector<std::string> names;
    auto entry = std::ranges::lower_bound(m_entries, prefix);
    for (; entry != m_entries.end() && entry->starts_with(prefix); ++entry) {
        const std::string_view rest = std::string_view(*entry).substr(prefix.size());
        if (const std::string_view name = rest.substr(0, rest.find('/')); names.empty() || names.back() != name)
            names.emplace_back(name);
    }
    std::ranges::sort(names);
    return names;
}

bool SourceArchive::unpack(const std::string& path)
{
    if (!hasFile(path) || existsOnDisk(path))
        return existsOnDisk(path);
    const std::string name = path.substr(m_folder.size() + 1);
    const std::scoped_lock lock(m_reading);
    zip_stat_t status {};
    if (zip_stat(m_zip.get(), name.c_str(), 0, &status) != 0 || status.size > limits::sourceFile)
        return false;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen(m_zip.get(), name.c_str(), 0), zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    if (!entry || zip_fread(entry.get(), bytes.data(), status.size) != bytes.size())
        return false;

    QDir().mkpath(QString::fromUtf8(paths::folderOf(path)));
    QSaveFile file(QString::fromStdString(path));
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        QFile::setPermissions(file.fileName(), QFile::ReadOwner);
    return existsOnDisk(path);
}

} // namespace ontoscope
