#include "ontology/host/Entities.h"

#include "ontology/languages/BuiltInLanguages.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ontoscope::host {
namespace {

using Json = nlohmann::ordered_json;

/// The protocol ends rows at LF alone, and counts columns in bytes.
class Rows {
public:
    explicit Rows(std::string_view text)
    {
        for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1))
            m_starts.push_back(end + 1);
    }

    Json describe(Range range) const
    {
        const std::size_t first = rowAt(range.start);
        const std::size_t last = rowAt(range.end);
        return { { "startByte", range.start }, { "endByte", range.end }, { "startRow", first },
            { "startColumn", range.start - m_starts[first] }, { "endRow", last },
            { "endColumn", range.end - m_starts[last] } };
    }

private:
    std::size_t rowAt(std::size_t offset) const
    {
        return static_cast<std::size_t>(std::ranges::upper_bound(m_starts, offset) - m_starts.begin()) - 1;
    }

    std::vector<std::size_t> m_starts { 0 };
};

/// The same text to a parser, at the same offsets, with no line ended by a CR alone.
std::string withLineFeeds(std::string_view source)
{
    std::string text(source);
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n')
            text[at] = '\n';
    }
    return text;
}

/// The protocol also lists what outlines leave out, such as the methods of an object literal.
bool isListed(const Decl& decl)
{
    const bool isWritten = decl.name != NameId::None && !decl.has(DeclFlag::Synthetic);
    const bool hasBody = isFunction(decl.kind) || (decl.kind == DeclKind::Property && decl.inner != ScopeId::None);
    return decl.isEntity() || (isWritten && hasBody);
}

std::string_view protocolKind(const Language& language, const Decl& decl)
{
    const std::string_view label = language.kindLabel != nullptr ? language.kindLabel(decl) : "";
    // The protocol has one word for all that JavaScript writes as a method.
    const bool isMethodLike
        = decl.kind == DeclKind::Constructor || (decl.kind == DeclKind::Property && decl.inner != ScopeId::None);
    if (label.empty() && isMethodLike && language.family == javascriptLanguage().family)
        return "method";
    return label.empty() ? kindName(decl.kind) : label;
}

} // namespace

Json extractEntities(const Language& language, std::string_view source)
{
    const FileFacts facts = lowerText(language, withLineFeeds(source));
    std::vector<DeclId> entities;
    for (const DeclId id : facts.decls()) {
        if (isListed(facts[id]))
            entities.push_back(id);
    }
    std::ranges::stable_sort(
        entities, {}, [&](DeclId id) { return std::pair(facts[id].range.start, ~facts[id].range.end); });

    const Rows rows(source);
    Json top = Json::array();
    std::vector<std::pair<Range, Json*>> open;
    for (const DeclId id : entities) {
        const Decl& decl = facts[id];
        // The names of one declaration, as in `int a, b`, are siblings.
        while (!open.empty() && (open.back().first.end < decl.range.end || open.back().first == decl.range))
            open.pop_back();
        Json& siblings = open.empty() ? top : *open.back().second;
        siblings.push_back({ { "kind", protocolKind(language, decl) }, { "name", facts.nameOf(id).text },
            { "range", rows.describe(decl.range) }, { "children", Json::array() } });
        open.emplace_back(decl.range, &siblings.back()["children"]);
    }
    return top;
}

} // namespace ontoscope::host
