#include "engine/queries/DocComment.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <limits>

namespace ontoscope {
namespace {

using namespace Qt::StringLiterals;

qsizetype indentOf(const QString& line)
{
    return std::ranges::find_if_not(line, [](QChar letter) { return letter.isSpace(); }) - line.begin();
}

bool isBlank(const QString& line)
{
    return indentOf(line) == line.size();
}

/// Removes the indent that the lines from `first` on have in common.
void dedent(QStringList& lines, qsizetype first)
{
    qsizetype common = std::numeric_limits<qsizetype>::max();
    for (const QString& line : lines.mid(first)) {
        if (!isBlank(line))
            common = std::min(common, indentOf(line));
    }
    for (qsizetype index = first; index < lines.size(); ++index)
        lines[index] = isBlank(lines[index]) ? QString() : lines[index].mid(common);
}

QStringList withoutMarkers(const QString& comment)
{
    static const QRegularExpression docstring(
        uR"(\A[A-Za-z]{0,2}("""|'''|"|')(.*)\1\z)"_s, QRegularExpression::DotMatchesEverythingOption);
    if (const auto match = docstring.match(comment); match.hasMatch()) {
        QStringList lines = match.captured(2).split(u'\n');
        lines.front() = lines.front().trimmed();
        dedent(lines, 1);
        return lines;
    }

    static const QRegularExpression opening(uR"(^\s*(?://[/!]*<?|/\*+[!<]?|--+|#+:?))"_s);
    static const QRegularExpression continuation(uR"(^\s*\*(?!/)(?=\s|$))"_s);
    static const QRegularExpression closing(uR"(\s*\*+/\s*$)"_s);
    QStringList lines = comment.split(u'\n');
    bool isInBlock = false;
    for (QString& line : lines) {
        const bool continues = isInBlock;
        isInBlock = isInBlock || line.trimmed().startsWith("/*"_L1);
        if (isInBlock && line.trimmed().endsWith("*/"_L1)) {
            isInBlock = false;
            line.remove(closing);
        }
        line.remove(continues ? continuation : opening);
    }
    dedent(lines, 0);
    return lines;
}

struct Rewrite {
    QRegularExpression pattern;
    QString replacement;
};

const std::vector<Rewrite>& tagRewrites()
{
    const auto rule = [](const char* pattern, const char* replacement) {
        return Rewrite { QRegularExpression(QString::fromUtf8(pattern)), QString::fromUtf8(replacement) };
    };
    static const std::vector<Rewrite> rewrites {
        rule(R"(\{@(?:code|literal|link|linkplain|linkcode|value)\s+#?([^}]*)\})", R"(`\1`)"),
        rule(R"re(<(?:see|seealso|paramref|typeparamref)\s+\w+="([^"]*)"\s*/>)re", R"(`\1`)"),
        rule(R"(</?(?:c|code|tt)>)", "`"),
        rule(R"(:(?:\w+:)?(?:class|func|meth|attr|mod|data|exc|obj|ref):`~?([^`]*)`)", R"(`\1`)"),
        rule(R"(^\s*[@\\]t?param(?:\[[a-z, ]*\])?\s+(?:\{.*?\}\s+)?\[?<?([\w.$]+)[^\s]*\s*(?:- )?)", R"(- `\1`: )"),
        rule(R"re(^\s*<(?:type)?param\s+name="([^"]*)">)re", R"(- `\1`: )"),
        rule(R"(^\s*:param\s+(?:[^:]*\s)?\**(\w+):\s*)", R"(- `\1`: )"),
        rule(R"(^\s*- [Pp]arameter (\w+):\s*)", R"(- `\1`: )"),
        rule(R"(^\s*(?:[@\\]returns?\b\s*(?:\{.*?\}\s*)?|<returns>|:returns?:\s*))", "\n**Returns** "),
        rule(R"re(^\s*(?:[@\\](?:throws?|exception)\s+|:raises?\s+|<exception\s+cref="([^"]*)">))re",
            "\n**Throws** \\1 "),
        rule(R"(^\s*[@\\]brief\s+)", ""),
        rule(R"(^\s*@(\w+)\b)", "\n**\\1**"),
        rule(R"(</?(?:summary|remarks|value|example|p|para)>|</(?:param|typeparam|returns|exception)>)", ""),
    };
    return rewrites;
}

/// Turns the indented entries under a heading such as `Args:` into a list, and leaves fenced code alone.
void rewriteTags(QStringList& lines)
{
    static const QRegularExpression heading(
        uR"(^(Args|Arguments|Parameters|Attributes|Keyword Args|Raises|Returns|Yields):$)"_s);
    static const QRegularExpression entry(uR"(^(\**\w+)(?: \(.*?\))?:\s*)"_s);
    bool isFenced = false;
    bool isInSection = false;
    qsizetype entryIndent = 0;
    for (QString& line : lines) {
        if (line.trimmed().startsWith("```"_L1))
            isFenced = !isFenced;
        if (isFenced || line.isEmpty())
            continue;
        const qsizetype indent = indentOf(line);
        if (isInSection && indent > 0) {
            entryIndent = entryIndent == 0 ? indent : entryIndent;
            line = indent > entryIndent ? "  " + line.trimmed() : line.trimmed().replace(entry, uR"(- `\1`: )"_s);
        } else if (isInSection = heading.match(line).hasMatch(); isInSection) {
            line = "\n**" + line.chopped(1) + "**\n";
            entryIndent = 0;
        }
        for (const Rewrite& rewrite : tagRewrites())
            line.replace(rewrite.pattern, rewrite.replacement);
    }
}

std::string backticksAround(std::string_view code, std::size_t least)
{
    std::string fence(least, '`');
    while (code.contains(fence))
        fence += '`';
    return fence;
}

} // namespace

std::string docAsMarkdown(std::string_view comment)
{
    static const QRegularExpression trailingSpace(uR"([ \t]+(?=\n))"_s);
    static const QRegularExpression blankRun(uR"(\n{3,})"_s);
    QStringList lines = withoutMarkers(QString::fromUtf8(comment).trimmed());
    rewriteTags(lines);
    return lines.join(u'\n').remove(trailingSpace).replace(blankRun, u"\n\n"_s).trimmed().toStdString();
}

std::string parameterDoc(std::string_view markdown, std::string_view parameter)
{
    // An item of a list, up to the next item or blank line.
    const QRegularExpression item(uR"(^\s*[-*] `?\**%1`?\s*[:-]\s*(.*(?:\n(?!\s*[-*] ).+)*))"_s.arg(
                                      QRegularExpression::escape(QString::fromUtf8(parameter))),
        QRegularExpression::MultilineOption);
    return item.match(QString::fromUtf8(markdown)).captured(1).simplified().toStdString();
}

std::string fencedCode(std::string_view code, std::string_view languageId)
{
    const std::string fence = backticksAround(code, 3);
    return fence + std::string(languageId) + '\n' + std::string(code) + '\n' + fence;
}

std::string inlineCode(std::string_view code)
{
    std::string line(code);
    std::ranges::replace(line, '\n', ' ');
    const std::string fence = backticksAround(line, 1);
    const std::string padding = fence.size() > 1 ? " " : "";
    return fence + padding + line + padding + fence;
}

} // namespace ontoscope
