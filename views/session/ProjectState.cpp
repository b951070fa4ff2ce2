#include "views/session/ProjectState.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>

#include <array>

namespace ontoscope::views {

namespace {

constexpr auto switches = std::to_array<std::pair<const char*, bool graph::Tidying::*>>({
    { "showTests", &graph::Tidying::showTests },
    { "showGenerated", &graph::Tidying::showGenerated },
    { "showExternals", &graph::Tidying::showExternals },
    { "showCandidates", &graph::Tidying::showCandidates },
});

} // namespace

QString ProjectState::load(const std::vector<std::string>& roots)
{
    *this = {};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::string& root : std::set(roots.begin(), roots.end()))
        hash.addData(root + '\n');
    m_path = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/ontoscope/projects/"
        + hash.result().toHex().left(24) + ".json";

    QFile file(m_path);
    if (!file.exists())
        return {};
    const auto refuse = [&](const QString& reason) {
        return m_loadError = tr("Bookmarks and filters are not loaded or saved: %1 (%2)").arg(reason, m_path);
    };
    if (!file.open(QIODevice::ReadOnly))
        return refuse(file.errorString());
    QJsonParseError error;
    const QJsonObject stored = QJsonDocument::fromJson(file.readAll(), &error).object();
    if (error.error != QJsonParseError::NoError)
        return refuse(error.errorString());
    if (stored["formatVersion"].toInt() != formatVersion)
        return refuse(tr("the file is from another version of Ontoscope"));

    for (const QJsonValueConstRef bookmark : stored["bookmarks"].toArray())
        bookmarks.push_back({ bookmark[u"anchor"].toString().toStdString(), bookmark[u"note"].toString() });
    for (const QJsonValueConstRef hidden : stored["hidden"].toArray())
        tidying.hidden.insert(hidden.toString().toStdString());
    for (const auto& [key, member] : switches)
        tidying.*member = stored[key].toBool(tidying.*member);
    return {};
}

QString ProjectState::save() const
{
    if (!m_loadError.isEmpty())
        return m_loadError;
    QJsonArray marked;
    for (const Bookmark& bookmark : bookmarks)
        marked.append(QJsonObject { { "anchor", QString::fromStdString(bookmark.anchor) }, { "note", bookmark.note } });
    QJsonArray hidden;
    for (const std::string& anchor : tidying.hidden)
        hidden.append(QString::fromStdString(anchor));
    QJsonObject stored { { "formatVersion", formatVersion }, { "bookmarks", marked }, { "hidden", hidden } };
    for (const auto& [key, member] : switches)
        stored[key] = tidying.*member;

    QDir().mkpath(QFileInfo(m_path).path());
    QSaveFile file(m_path);
    if (file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(stored).toJson()) >= 0 && file.commit())
        return {};
    return tr("Bookmarks and filters could not be saved: %1 (%2)").arg(file.errorString(), m_path);
}

} // namespace ontoscope::views
