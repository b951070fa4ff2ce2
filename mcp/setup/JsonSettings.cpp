#include "mcp/setup/JsonSettings.h"

#include "lsp/rpc/Json.h"
#include "mcp/state/ToolError.h"

#include <QRegularExpression>

#include <algorithm>

namespace ontoscope::mcp {
namespace {

using rpc::Json;

constexpr const char* jsonSpace = " \t\n";

/// Where the members of the objects in a text are.
class JsonLayout {
public:
    struct Member {
        std::string name;
        std::size_t start = 0;
        std::size_t valueStart = 0;
        std::size_t end = 0;
    };

    struct Object {
        std::size_t open = 0;
        std::size_t close = 0;
        std::vector<Member> members;

        /// Of repeated names the last counts, as in parsers.
        const Member* find(const std::string& name) const
        {
            const auto found = std::ranges::find_last(members, name, &Member::name);
            return found.empty() ? nullptr : &found.front();
        }
    };

    explicit JsonLayout(const std::string& text)
        : m_bare(blanked(text, R"(//[^\n]*|/\*[\s\S]*?\*/)"))
        , m_strict(blanked(m_bare, R"(,(?=\s*[\]}]))"))
    {
        try {
            if (!Json::parse(m_strict).is_object())
                throw ToolError("it is not a JSON object");
        } catch (const Json::exception& error) {
            const std::string_view what = error.what();
            throw ToolError("it is not JSON:" + std::string(what.substr(what.find(']') + 1)));
        }
    }

    Object root() const { return objectAt(skipSpace(0)); }
    Json valueOf(const Member& member) const
    {
        return Json::parse(m_strict.substr(member.valueStart, member.end - member.valueStart));
    }
    /// The comma after a member, or npos.
    std::size_t commaAfter(const Member& member) const
    {
        const std::size_t next = m_bare.find_first_not_of(jsonSpace, member.end);
        return m_bare[next] == ',' ? next : std::string::npos;
    }

    Object objectOf(const Member& member) const
    {
        if (m_strict[member.valueStart] != '{')
            throw ToolError("its \"" + member.name + "\" is not an object");
        return objectAt(member.valueStart);
    }

private:
    /// With spaces for what the pattern matches outside strings. Latin-1 keeps the offsets of bytes.
    static std::string blanked(std::string text, const QString& pattern)
    {
        const QRegularExpression outsideStrings(R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|)" + pattern);
        for (const QRegularExpressionMatch& match : outsideStrings.globalMatch(QString::fromLatin1(text))) {
            const auto start = text.begin() + match.capturedStart();
            std::replace_if(start, start + match.capturedLength(), [](char byte) { return byte != '\n'; }, ' ');
        }
        return text;
    }

    std::size_t skipSpace(std::size_t at) const { return m_strict.find_first_not_of(jsonSpace, at); }

    std::size_t endOfValue(std::size_t at) const
    {
        if (!std::string_view("\"{[").contains(m_strict[at]))
            return m_strict.find_first_of(",} \t\n", at);
        int depth = 0;
        do {
            if (m_strict[at] == '"') {
                for (++at; m_strict[at] != '"';)
                    at += m_strict[at] == '\\' ? 2 : 1;
            }
            depth += m_strict[at] == '{' || m_strict[at] == '[' ? 1
                : m_strict[at] == '}' || m_strict[at] == ']'    ? -1
                                                                : 0;
            ++at;
        } while (depth > 0);
        return at;
    }

    Object objectAt(std::size_t open) const
    {
        Object object { .open = open };
        std::size_t at = skipSpace(open + 1);
        while (m_strict[at] != '}') {
            const std::size_t nameEnd = endOfValue(at);
            const std::size_t value = skipSpace(skipSpace(nameEnd) + 1);
            object.members.push_back({ Json::parse(m_strict.substr(at, nameEnd - at)), at, value, endOfValue(value) });
            at = m_strict.find_first_not_of(", \t\n", object.members.back().end);
        }
        object.close = at;
        return object;
    }

    std::string m_bare; ///< Without comments.
    std::string m_strict; ///< Without trailing commas too.
};

std::string indentationOfLine(const std::string& text, std::size_t offset)
{
    const std::size_t start = text.rfind('\n', offset) + 1;
    return text.substr(start, text.find_first_not_of(" \t", start) - start);
}

/// Laid out below a line with this indentation, in the steps of the file's first member.
std::string laidOut(const Json& value, const std::string& indentation, const std::string& step)
{
    QString text = QString::fromStdString(value.dump(static_cast<int>(step.size()), step.front()));
    return text.replace('\n', '\n' + QString::fromStdString(indentation)).toStdString();
}

/// It goes first, where no comma or comment of another member is in the way.
std::string withMember(std::string text, const JsonLayout::Object& object, const std::string& name, const Json& value,
    const std::string& step)
{
    const std::string outer = indentationOfLine(text, object.open);
    const std::string member = '\n' + outer + step + Json(name).dump() + ": " + laidOut(value, outer + step, step);
    const bool closesOnItsLine = text.find('\n', object.open) > object.close;
    return text.insert(object.open + 1, member + (!object.members.empty() ? "," : closesOnItsLine ? '\n' + outer : ""));
}

std::string withoutMember(
    std::string text, const JsonLayout& layout, const JsonLayout::Object& object, const JsonLayout::Member& member)
{
    const std::size_t comma = layout.commaAfter(member);
    if (comma != std::string::npos)
        text.erase(comma, 1);
    // A line comment before it must keep its line end, if anything follows on the member's last line.
    const std::size_t spaceStart = text.find_last_not_of(jsonSpace, member.start - 1) + 1;
    const std::size_t start = spaceStart == object.open + 1 || text[member.end] == '\n' ? spaceStart : member.start;
    text.erase(start, member.end - start);
    if (comma == std::string::npos && &member != &object.members.front())
        text.erase(layout.commaAfter(*(&member - 1)), 1);
    return text;
}

bool isBlankText(const std::string& text)
{
    return text.find_first_not_of(jsonSpace) == std::string::npos;
}

} // namespace

std::string withJsonEntry(
    const std::string& text, const std::string& section, const std::string& name, const std::string& value)
{
    std::string edited = isBlankText(text) ? "{}\n" : text;
    const JsonLayout layout(edited);
    const JsonLayout::Object root = layout.root();
    std::string step = root.members.empty() ? "" : indentationOfLine(edited, root.members.front().start);
    step = step.empty() ? "  " : step;
    const Json entry = Json::parse(value);
    if (root.find(section) == nullptr)
        return withMember(edited, root, section, { { name, entry } }, step);
    const JsonLayout::Object entries = layout.objectOf(*root.find(section));
    const JsonLayout::Member* old = entries.find(name);
    if (old == nullptr)
        return withMember(edited, entries, name, entry, step);
    if (layout.valueOf(*old) == entry)
        return edited;
    return edited.replace(
        old->valueStart, old->end - old->valueStart, laidOut(entry, indentationOfLine(edited, old->start), step));
}

std::string withoutJsonEntry(const std::string& text, const std::string& section, const std::string& name)
{
    if (!jsonEntry(text, section, name))
        return text;
    const JsonLayout layout(text);
    const JsonLayout::Object root = layout.root();
    const JsonLayout::Object entries = layout.objectOf(*root.find(section));
    const JsonLayout::Member& entry = *entries.find(name);
    const std::string rest = text.substr(entries.open + 1, entry.start - entries.open - 1)
        + text.substr(entry.end, entries.close - entry.end);
    return isBlankText(rest) ? withoutMember(text, layout, root, *root.find(section))
                             : withoutMember(text, layout, entries, entry);
}

std::optional<std::string> jsonEntry(const std::string& text, const std::string& section, const std::string& name)
{
    if (isBlankText(text))
        return std::nullopt;
    const JsonLayout layout(text);
    const JsonLayout::Object root = layout.root();
    const JsonLayout::Object entries
        = root.find(section) != nullptr ? layout.objectOf(*root.find(section)) : JsonLayout::Object();
    return entries.find(name) != nullptr ? std::optional(rpc::serialize(layout.valueOf(*entries.find(name))))
                                         : std::nullopt;
}

} // namespace ontoscope::mcp
