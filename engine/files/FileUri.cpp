#include "engine/files/FileUri.h"

#include <QDir>
#include <QUrl>

namespace ontoscope {

std::optional<std::string> pathOfFileUri(std::string_view uri, PathStyle style)
{
    const QUrl url(QString::fromUtf8(uri));
    if (!url.isLocalFile())
        return std::nullopt;
    QString path = url.path();
    if (style == PathStyle::Windows)
        path.replace('\\', '/');
    path = QDir::cleanPath(path.startsWith('/') ? path : '/' + path);

    if (!url.host().isEmpty() && url.host() != "localhost")
        path = "//" + url.host() + path;
    else if (style == PathStyle::Windows && path.size() > 2 && path.at(2) == ':')
        path = path.at(1).toUpper() + (path.size() == 3 ? ":/" : path.sliced(2));
    return path.toStdString();
}

std::string pathOfUri(const std::string& uri)
{
    return pathOfFileUri(uri).value_or(uri);
}

std::string fileUriOfPath(std::string_view path)
{
    return QUrl::fromLocalFile(QString::fromUtf8(path)).toEncoded().toStdString();
}

} // namespace ontoscope
