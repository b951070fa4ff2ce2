#include "mcp/skills/Skills.h"
#include "mcp/state/ToolError.h"
#include "mcp/tools/Tool.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QFile>

#include <algorithm>

using namespace ontoscope::mcp;

namespace {

const std::string generatedMark = "<!-- The rest is generated: ONTOSCOPE_UPDATE_DOCS=1 mcp_tests AgentManualTest -->\n";

std::string namesOf(const Parameters& parameters)
{
    std::vector<std::string> names;
    for (const Parameter& parameter : parameters) {
        const std::string name = std::string("`") + parameter.name + '`';
        names.push_back((parameter.isRequired ? "**" + name + "**" : name)
            + (parameter.choices.empty() ? "" : " (" + joined(parameter.choices) + ')'));
    }
    return joined(names);
}

/// With a word for each of the sets of parameters that many tools share.
std::string argumentsOf(const Tool& tool)
{
    static const std::vector<std::pair<const char*, std::vector<std::string_view>>> sets = {
        { "*edits*",
            { "file_path", "start_line", "start_column", "end_line", "end_column", "old_text", "new_text", "operation",
                "new_path", "update_imports", "edits", "workspace_edit" } },
        { "*range*", { "start_line", "start_column", "end_line", "end_column" } },
        { "*position*", { "line", "column", "position_pattern", "line_scope_start", "line_scope_end" } },
        { "*paging*", { "limit", "offset" } },
    };
    Parameters own = tool.parameters;
    std::vector<std::string> parts(1);
    for (const auto& [word, names] : sets) {
        const auto isInSet = [&names](const Parameter& each) { return std::ranges::contains(names, each.name); };
        if (std::ranges::count_if(own, isInSet) == std::ssize(names) && std::erase_if(own, isInSet) > 0)
            parts.emplace_back(word);
    }
    parts.front() = namesOf(own);
    return joined(parts);
}

std::string generatedReference()
{
    std::string text = "\n### Skills\n\n| Skill | Does |\n| --- | --- |\n";
    for (const Skill& skill : skills())
        text += "| `" + skill.name + "` | " + skill.description + " |\n";
    for (const ToolGroup& group : toolGroups()) {
        text += std::string("\n### ") + group.title + "\n\n| Tool | Does | Arguments |\n| --- | --- | --- |\n";
        for (const Tool& tool : group.make()) {
            text += std::string("| `") + tool.name + '`' + (isCoreTool(tool) ? " (core)" : "") + " | "
                + tool.description + " | " + argumentsOf(tool) + " |\n";
        }
    }
    return text;
}

} // namespace

class AgentManualTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheToolsAndSkills()
    {
        const bool updates = qEnvironmentVariableIsSet("ONTOSCOPE_UPDATE_DOCS");
        QFile file(ontoscope::test::sourceDirectory() + "/docs/agents.md");
        QVERIFY(file.open((updates ? QIODevice::ReadWrite : QIODevice::ReadOnly) | QIODevice::Text));
        const std::string manual = file.readAll().toStdString();
        QVERIFY(manual.contains(generatedMark));
        const std::string wanted = manual.substr(0, manual.find(generatedMark)) + generatedMark + generatedReference();
        if (updates)
            QVERIFY(file.resize(0) && file.seek(0) && file.write(wanted.c_str()) > 0);
        else
            QVERIFY2(manual == wanted, "docs/agents.md is out of date; run this test with ONTOSCOPE_UPDATE_DOCS=1");
    }
};

ONTOSCOPE_TEST(AgentManualTest)
#include "AgentManualTest.moc"
