#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace ontoscope::lsp::client {

/// The unsaved texts that every server is to see in place of the disk's. Any thread may call.
class Buffers {
public:
    using Texts = std::map<std::string, std::shared_ptr<const std::string>>;

    void set(const std::string& path, std::optional<std::string> text);
    Texts all() const;

private:
    mutable std::mutex m_mutex;
    Texts m_texts;
};

/// Not every server ends a line at a lone CR, as the protocol does. CRLF stays, so that formatting keeps it.
std::string withoutLoneCarriageReturns(std::string text);
std::optional<std::string> textOnDisk(const std::string& path);

} // namespace ontoscope::lsp::client
