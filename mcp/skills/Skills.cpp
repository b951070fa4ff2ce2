#include "mcp/skills/Skills.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace ontoscope::mcp {
namespace {

Skill parseSkill(const QString& text)
{
    const QString header = text.section("\n---\n", 0, 0);
    const auto field = [&header](const QString& key) {
        const QRegularExpression line("^ *" + key + R"x(: "?(.*?)"?$)x", QRegularExpression::MultilineOption);
        return line.match(header).captured(1);
    };
    const auto words = [&field](const QString& key) {
        std::vector<std::string> list;
        for (const QString& word : field(key).split(' ', Qt::SkipEmptyParts))
            list.push_back(word.toStdString());
        return list;
    };
    return { field("name").toStdString(), field("description").toStdString(), field("argument-hint").toStdString(),
        words("required-capabilities"), words("optional-capabilities"),
        text.section("\n---\n", 1).trimmed().toStdString(), text.toStdString() };
}

std::vector<Skill> readSkills()
{
    std::vector<Skill> all;
    for (const QString& name : QDir(":/skills").entryList(QDir::Dirs, QDir::Name)) {
        if (QFile file(":/skills/" + name + "/SKILL.md"); file.open(QIODevice::ReadOnly | QIODevice::Text))
            all.push_back(parseSkill(QString::fromUtf8(file.readAll())));
    }
    return all;
}

} // namespace

std::span<const Skill> skills()
{
    static const std::vector<Skill> all = readSkills();
    return all;
}

std::string toolGuidance()
{
    return R"(Ontoscope knows what each name in the code refers to. Prefer its tools to text search and to reading whole files.

| To | Call | Instead of |
| --- | --- | --- |
| Get your bearings in a project | `get_overview` | Listing folders |
| Find a declaration by name | `find_symbol` | Grep |
| See what a file declares | `list_symbols` | Reading it |
| Read one function | `get_symbol_source` | Reading the file |
| Learn a symbol's type, callers and uses | `explore_symbol` | Several searches |
| Find every use | `find_references` | Grep |
| See what a change could break | `blast_radius` | Guessing |
| Rename | `rename_symbol`, then `safe_apply_edit` | Search and replace |
| Edit without adding errors | `safe_apply_edit` | Edit |
| Check the result | `get_diagnostics`, `run_build` | Assuming |

Lines and columns in arguments count from 1. In place of them, `position_pattern` takes text with `@@` at the cursor.
Files that you write yourself are seen at once. A `certainty` of "candidates" is a guess, and "no callers" is only sure
when `unresolved_uses` is 0. A verdict with `type_checked` false has not checked types: go on to `run_build`.)";
}

} // namespace ontoscope::mcp
