#include "lsp/client/transport/Endpoint.h"

#include <QUrl>

namespace ontoscope::lsp::client {

std::optional<Address> parseAddress(const std::string& text)
{
    QUrl url;
    url.setAuthority(QString::fromStdString((text.starts_with(':') ? "localhost" : "") + text), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() <= 0 || !url.userInfo().isEmpty())
        return std::nullopt;
    return Address { url.host().toStdString(), static_cast<std::uint16_t>(url.port()) };
}

} // namespace ontoscope::lsp::client
