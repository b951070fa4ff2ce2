#include "lsp/client/protocol/Columns.h"

#include "engine/files/FileUri.h"

#include <algorithm>

namespace ontoscope::lsp::client {
namespace {

std::optional<std::uint32_t> countAt(const Json& object, const char* key)
{
    const auto found = object.find(key);
    if (found == object.end() || !found->is_number())
        return std::nullopt;
    return static_cast<std::uint32_t>(std::clamp<double>(found->get<double>(), 0, INT32_MAX));
}

} // namespace

Recounter::Recounter(ColumnUnit from, ColumnUnit to, Files files)
    : m_from(from)
    , m_to(to)
    , m_files(std::move(files))
{
}

void Recounter::recount(Json& value, const std::string& path)
{
    if (value.is_array()) {
        for (Json& item : value)
            recount(item, path);
    }
    if (!value.is_object())
        return;
    const auto line = countAt(value, "line");
    if (const auto character = countAt(value, "character"); line && character) {
        value["character"] = column(path, { *line, *character });
        return;
    }

    std::string own = path;
    // The ranges of an incoming call lie in the caller's file.
    for (const char* holder : { "textDocument", "from" }) {
        if (value.contains(holder) && value[holder].contains("uri"))
            own = adoptUri(value[holder]["uri"]);
    }
    if (value.contains("uri"))
        own = adoptUri(value["uri"]);
    for (auto& [key, child] : value.get_ref<Json::object_t&>()) {
        if (key == "oldUri" || key == "newUri")
            adoptUri(child);
        else if (key != "data" && key != "arguments")
            recount(child, own);
    }
}

void Recounter::recountTokens(Json& data, const std::string& path)
{
    constexpr std::size_t numbersPerToken = 5;
    Position before;
    std::uint32_t after = 0;
    for (std::size_t index = 0; index + numbersPerToken <= data.size(); index += numbersPerToken) {
        const std::uint32_t lineStep = data[index];
        if (lineStep > 0) {
            before = { before.line + lineStep, 0 };
            after = 0;
        }
        before.column += data[index + 1].get<std::uint32_t>();
        const std::uint32_t start = column(path, before);
        data[index + 1] = start - after;
        data[index + 2] = column(path, { before.line, before.column + data[index + 2].get<std::uint32_t>() }) - start;
        after = start;
    }
}

std::string Recounter::adoptUri(Json& uri) const
{
    if (!uri.is_string())
        return {};
    std::string path = m_files.pathOf(uri);
    if (uri != path)
        uri = fileUriOfPath(path);
    return path;
}

std::uint32_t Recounter::column(const std::string& path, Position position)
{
    if (m_from == m_to || position.column == 0)
        return position.column;
    const auto [entry, isNew] = m_texts.try_emplace(path);
    if (isNew) {
        if (std::optional<std::string> text = m_files.textOf(path))
            entry->second.emplace(std::move(*text));
    }
    const std::optional<SourceText>& text = entry->second;
    if (!text || position.line >= text->lineCount())
        return position.column;
    return text->positionAt(text->offsetAt(position, m_from), m_to).column;
}

} // namespace ontoscope::lsp::client
