#include "mcp/transport/HttpGuards.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace ontoscope::mcp {
namespace {

/// Only spellings that no resolver could take for another host's name.
const QString loopbackHost = R"((localhost|127(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))";

bool matchesWhole(const QString& pattern, const std::string& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
        .match(QString::fromStdString(text))
        .hasMatch();
}

} // namespace

std::string refusalToListen(const HttpOptions& options)
{
    if (!options.token.empty() || matchesWhole(loopbackHost + "|::1", options.address))
        return {};
    return "other machines could reach " + options.address + ", so it needs a token; set AGENT_LSP_TOKEN";
}

bool isAllowedOrigin(const HttpOptions& options, const std::string& origin)
{
    return std::ranges::contains(options.origins, origin)
        || matchesWhole("https?://(" + loopbackHost + R"(|\[::1\])(:\d+)?)", origin);
}

bool isAuthorised(const HttpOptions& options, const std::string& authorization)
{
    const QByteArray header = QByteArray::fromStdString(authorization);
    // Digests have one length, so the token's is hidden too.
    const QByteArray given = QCryptographicHash::hash(header.mid(7), QCryptographicHash::Sha256);
    const QByteArray wanted = QCryptographicHash::hash(options.token, QCryptographicHash::Sha256);
    int difference = 0;
    for (qsizetype index = 0; index < given.size(); ++index)
        difference |= given[index] ^ wanted[index];
    return options.token.empty() || (header.left(7).toLower() == "bearer " && difference == 0);
}

} // namespace ontoscope::mcp
