#include "ontology/languages/typescript/ManifestJson.h"

namespace ontoscope::typescript {
namespace {

/// TypeScript allows a comma before a closing bracket, which the JSON library does not.
std::string withoutTrailingCommas(std::string text)
{
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (rest.starts_with("//")) {
            at = std::min(text.find('\n', at), text.size());
        } else if (rest.starts_with("/*")) {
            at = std::min(text.find("*/", at + 2), text.size()) + 1;
        } else if (!std::string_view(" \t\r\n").contains(text[at])) {
            if (comma != std::string::npos && (text[at] == '}' || text[at] == ']'))
                text[comma] = ' ';
            comma = text[at] == ',' ? at : std::string::npos;
            if (text[at] != '"')
                continue;
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        }
    }
    return text;
}

void collectStrings(const Json& value, std::vector<std::string>& strings, int depth = 0)
{
    if (value.is_string()) {
        strings.push_back(value.get<std::string>());
    } else if (value.is_structured() && depth < mostManifestLevels) {
        for (const Json& item : value)
            collectStrings(item, strings, depth + 1);
    }
}

} // namespace

Json parseLeniently(const std::string& text, bool mayThrow)
{
    return Json::parse(withoutTrailingCommas(text), nullptr, mayThrow, true);
}

const Json& field(const Json& object, std::string_view key)
{
    static const Json none;
    const auto found = object.find(key);
    return found != object.end() ? *found : none;
}

std::string textOf(const Json& value)
{
    return value.is_string() ? value.get<std::string>() : std::string();
}

std::vector<std::string> stringsOf(const Json& value)
{
    std::vector<std::string> strings;
    collectStrings(value, strings);
    return strings;
}

} // namespace ontoscope::typescript
