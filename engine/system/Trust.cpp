#include "engine/system/Trust.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>

#include <mutex>
#include <utility>

namespace ontoscope {
namespace {

using TrustDecisions = std::map<std::string, Trust>;

constexpr int trustFileVersion = 1;

struct TrustOfThisRun {
    std::mutex mutex;
    TrustDecisions decisions;
};

TrustOfThisRun& trustOfThisRun()
{
    static TrustOfThisRun trust;
    return trust;
}

QString trustFilePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/ontoscope/trust.json";
}

std::unexpected<std::string> trustFileFailure(const QString& fault)
{
    return std::unexpected((trustFilePath() + ' ' + fault).toStdString());
}

/// Resolves the links of the part that exists.
std::string withLinksResolved(const std::string& path)
{
    QFileInfo existing(QFileInfo(QString::fromStdString(path)).absoluteFilePath());
    QString rest;
    for (; !existing.exists() && existing.path() != existing.filePath(); existing.setFile(existing.path()))
        rest.prepend('/' + existing.fileName());
    return QDir::cleanPath(existing.canonicalFilePath() + rest).toStdString();
}

Trust nearestDecision(const TrustDecisions& decisions, const std::string& path)
{
    // A folder sorts before what it holds, so the last match is the nearest.
    Trust nearest = Trust::Undecided;
    for (const auto& [folder, decision] : decisions) {
        if ((path + '/').starts_with(folder.ends_with('/') ? folder : folder + '/'))
            nearest = decision;
    }
    return nearest;
}

std::expected<void, std::string> saveDecisions(const TrustDecisions& decisions)
{
    QJsonObject folders;
    for (const auto& [folder, decision] : decisions)
        folders[QString::fromStdString(folder)] = decision == Trust::Trusted;
    const QJsonDocument document(QJsonObject { { "version", trustFileVersion }, { "folders", folders } });
    QSaveFile file(trustFilePath());
    if (!file.open(QIODevice::WriteOnly) || file.write(document.toJson()) < 0 || !file.commit())
        return trustFileFailure("could not be written: " + file.errorString());
    return {};
}

} // namespace

Trust trustOf(const std::string& path)
{
    const std::string resolved = withLinksResolved(path);
    if (const std::scoped_lock lock(trustOfThisRun().mutex);
        nearestDecision(trustOfThisRun().decisions, resolved) == Trust::Trusted)
        return Trust::Trusted;
    return nearestDecision(rememberedTrust().value_or(TrustDecisions()), resolved);
}

bool isTrusted(const std::string& path)
{
    return trustOf(path) == Trust::Trusted;
}

void trustForThisRun(const std::string& folder)
{
    const std::scoped_lock lock(trustOfThisRun().mutex);
    trustOfThisRun().decisions[withLinksResolved(folder)] = Trust::Trusted;
}

std::expected<void, std::string> rememberTrust(const std::string& folder, Trust decision)
{
    QDir().mkpath(QFileInfo(trustFilePath()).path());
    QLockFile lock(trustFilePath() + ".lock");
    if (!lock.tryLock(std::chrono::seconds(5)))
        return trustFileFailure("could not be locked for writing");
    auto decisions = rememberedTrust();
    if (!decisions)
        return std::unexpected(decisions.error());
    if (decision == Trust::Undecided)
        decisions->erase(withLinksResolved(folder));
    else
        (*decisions)[withLinksResolved(folder)] = decision;
    return saveDecisions(*decisions);
}

std::expected<TrustDecisions, std::string> rememberedTrust()
{
    QFile file(trustFilePath());
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        return trustFileFailure("could not be read: " + file.errorString());
    const QJsonObject content = QJsonDocument::fromJson(file.readAll()).object();
    if (content["version"].toInt() > trustFileVersion)
        return trustFileFailure("was written by a newer version of Ontoscope");
    if (content["version"].toInt() < 1 || !content["folders"].isObject())
        return trustFileFailure("is damaged; mend or delete it");

    TrustDecisions decisions;
    const QJsonObject folders = content["folders"].toObject();
    for (auto entry = folders.begin(); entry != folders.end(); ++entry) {
        if (QDir::isAbsolutePath(entry.key()))
            decisions[entry.key().toStdString()] = entry.value().toBool() ? Trust::Trusted : Trust::Declined;
    }
    return decisions;
}

std::string trustRefusal(const std::string& action, const std::string& folder)
{
    const auto remembered = rememberedTrust();
    return "Ontoscope will not " + action + " in " + folder
        + ", because that folder is not trusted. Trust it in the explorer, or pass --trust " + folder
        + (remembered ? "" : " (" + remembered.error() + ')');
}

} // namespace ontoscope
