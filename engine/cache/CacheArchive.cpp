#include "engine/cache/CacheArchive.h"

#include "engine/cache/Records.h"
#include "engine/workspace/Snapshot.h"
#include "ontology/languages/Language.h"
#include "ontology/model/FactsValidator.h"

#include <QDataStream>
#include <QFileInfo>
#include <QSaveFile>
#include <QUtf8StringView>

// In QDataStream's encoding: the magic number, the format's version, the build's key and a count; then for each file
// its language, its body (Records.h) and a hash of both. An archive of another build is still of use: its texts are
// parsed on import.
namespace ontoscope {
namespace {

constexpr quint64 archiveMagic = 0x4F4E544F43414348; // "ONTOCACH"
constexpr quint32 archiveVersion = 1;

quint64 checksumOf(const QByteArray& language, const QByteArray& body)
{
    return CacheKey().with({ language.begin(), language.end() }).with({ body.begin(), body.end() }).low;
}

/// Null if it is malformed.
SourceFilePtr unpackFile(const QByteArray& languageId, const QByteArray& body, bool isOfThisBuild)
{
    const Language* language = findLanguage({ languageId.begin(), languageId.end() });
    std::optional<FileContents> contents = decodeBody({ body.begin(), body.end() }, isOfThisBuild);
    if (language == nullptr || !contents || !QUtf8StringView(contents->text.text()).isValidUtf8())
        return nullptr;
    if (!isOfThisBuild)
        return makeSourceFile({}, *language, std::move(contents->text));
    if (!FactsValidator::accepts(contents->facts, contents->text.size()))
        return nullptr;
    const CacheKey key = CacheKey::of(*language, contents->text.text());
    return std::make_shared<StoredFile>(FileHead { .language = language }, key, std::move(*contents));
}

} // namespace

std::expected<ArchiveCounts, std::string> exportCache(const Snapshot& snapshot, const std::string& path)
{
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::WriteOnly))
        return std::unexpected("cannot write " + path + ": " + file.errorString().toStdString());
    QDataStream stream(&file);
    stream.setVersion(QDataStream::Qt_6_0);
    const std::span<const FileId> files = snapshot.projectFiles();
    stream << archiveMagic << archiveVersion << quint64 { CacheKey::of("archive").low } << quint64 { files.size() };
    for (const FileId id : files) {
        const QByteArray language = QByteArrayView(snapshot.head(id).language->id).toByteArray();
        const QByteArray body = QByteArray::fromStdString(encodeBody(snapshot.file(id)));
        stream << language << body << checksumOf(language, body);
    }
    const auto bytes = static_cast<std::uint64_t>(file.pos());
    if (!file.commit())
        return std::unexpected("cannot write " + path + ": " + file.errorString().toStdString());
    return ArchiveCounts { .files = files.size(), .bytes = bytes };
}

std::expected<ArchiveCounts, std::string> importCache(const std::string& path, Cache& cache)
{
    QFile file(QString::fromStdString(path));
    if (const QFileInfo info(file); info.exists() && !info.isFile())
        return std::unexpected(path + " is not a file");
    if (!file.open(QIODevice::ReadOnly))
        return std::unexpected("cannot read " + path + ": " + file.errorString().toStdString());
    QDataStream stream(&file);
    stream.setVersion(QDataStream::Qt_6_0);
    quint64 magic = 0;
    quint32 version = 0;
    quint64 build = 0;
    quint64 count = 0;
    stream >> magic >> version >> build >> count;
    if (magic != archiveMagic)
        return std::unexpected(path + " is not a cache that Ontoscope exported");
    if (version > archiveVersion)
        return std::unexpected(path + " was exported by a later version of Ontoscope");

    ArchiveCounts counts { .bytes = static_cast<std::uint64_t>(file.size()) };
    for (; count > 0 && stream.status() == QDataStream::Ok; --count) {
        QByteArray language;
        QByteArray body;
        quint64 checksum = 0;
        stream >> language >> body >> checksum;
        const SourceFilePtr source = checksum == checksumOf(language, body)
            ? unpackFile(language, body, build == CacheKey::of("archive").low)
            : nullptr;
        ++(source ? counts.files : counts.rejected);
        // What this machine has worked out itself is never replaced.
        if (source && !cache.head(source->key))
            storeFile(cache, *source);
    }
    if (const auto written = cache.flush(); !written)
        return std::unexpected("cannot write " + written.error());
    if (stream.status() != QDataStream::Ok)
        return std::unexpected(
            path + " is cut short; " + std::to_string(counts.files) + " files were imported from it");
    return counts;
}

std::expected<ArchiveCounts, std::string> importCache(const std::string& path)
{
    const auto cache = Cache::ofUser();
    if (!cache)
        return std::unexpected("cannot open " + cache.error());
    return importCache(path, **cache);
}

} // namespace ontoscope
