#include "lsp/client/session/Buffers.h"

#include "engine/files/Disk.h"

namespace ontoscope::lsp::client {

void Buffers::set(const std::string& path, std::optional<std::string> text)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text && text->starts_with(byteOrderMark))
        text->erase(0, byteOrderMark.size());
    const std::scoped_lock lock(m_mutex);
    if (text)
        m_texts[path] = std::make_shared<const std::string>(withoutLoneCarriageReturns(std::move(*text)));
    else
        m_texts.erase(path);
}

Buffers::Texts Buffers::all() const
{
    const std::scoped_lock lock(m_mutex);
    return m_texts;
}

std::string withoutLoneCarriageReturns(std::string text)
{
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n')
            text[at] = '\n';
    }
    return text;
}

std::optional<std::string> textOnDisk(const std::string& path)
{
    constexpr std::uint64_t largestFile = std::uint64_t { 16 } << 20U;
    auto text = readText(path, largestFile);
    return text ? std::optional(withoutLoneCarriageReturns(std::move(*text))) : std::nullopt;
}

} // namespace ontoscope::lsp::client
