#include "mcp/skills/Skills.h"
#include "mcp/skills/Phases.h"
#include "mcp/tools/Tool.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

using namespace ontoscope::mcp;

namespace {

QStringList capturesOf(const QString& pattern, const QString& text)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

/// Every name of a tool, of an argument and of a key in a result is a string in these.
QString toolSources()
{
    QString text;
    for (const QFileInfo& info : QDir(ontoscope::test::sourceDirectory() + "/mcp/tools").entryInfoList({ "*.cpp" })) {
        if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly))
            text += QString::fromUtf8(file.readAll());
    }
    return text;
}

/// A call is written `tool(argument, argument: value)`.
QStringList faultsOfCall(const QString& call)
{
    const Tool* tool = findTool(call.section('(', 0, 0).toStdString());
    if (tool == nullptr)
        return { "no tool for " + call };
    QStringList faults;
    QStringList given;
    for (const QString& argument : call.section('(', 1).chopped(1).split(',', Qt::SkipEmptyParts)) {
        given.append(argument.section(':', 0, 0).trimmed());
        const auto parameter = std::ranges::find(tool->parameters, given.last().toStdString(), &Parameter::name);
        try {
            if (parameter == tool->parameters.end())
                faults.append("no " + given.last() + " in " + call);
            else if (const std::string value = argument.section(':', 1).toStdString(); !value.empty())
                checkArguments({ *parameter }, { { parameter->name, Json::parse(value) } });
        } catch (const std::exception& error) {
            faults.append(error.what());
        }
    }
    for (const Parameter& parameter : tool->parameters) {
        if (parameter.isRequired && !given.contains(parameter.name))
            faults.append(call + " lacks " + parameter.name);
    }
    return faults;
}

QStringList faultsOfInstructions(const QString& text)
{
    static const QString sources = toolSources();
    QStringList faults;
    for (const QString& code : capturesOf("`([^`]+)`", text)) {
        if (code.contains(QRegularExpression(R"(^\w+\()")))
            faults += faultsOfCall(code);
        else if (code.contains(QRegularExpression(R"(^\w+$)")) && !sources.contains('"' + code + '"'))
            faults.append("no tool, argument or key " + code);
    }
    return faults;
}

const PhasePlan& planOf(std::string_view skill)
{
    return *std::ranges::find(phasePlans(), skill, &PhasePlan::skill);
}

} // namespace

class SkillsTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatDoesNotExist()
    {
        const QString text
            = R"(`absent()` `explore(file_path, absent)` `explore()` `set_log_level(level: "x")` `no_key`)";
        QCOMPARE(faultsOfInstructions(text).size(), 5);
    }

    void nameOnlyWhatExists()
    {
        QCOMPARE(skills().size(), 24);
        QStringList faults = faultsOfInstructions(QString::fromStdString(toolGuidance()));
        for (const Skill& skill : skills()) {
            const QString body = QString::fromStdString(skill.body);
            faults += faultsOfInstructions(body);
            QStringList called = capturesOf(R"(`(\w+)\()", body);
            called.removeDuplicates();
            QCOMPARE(capturesOf(R"(mcp__ontoscope__(\w+))", QString::fromStdString(skill.file)), called);
            QVERIFY(QFile::exists(QString::fromStdString(":/skills/" + skill.name + "/SKILL.md")));
            QVERIFY(!called.isEmpty() && !skill.description.empty() && !skill.argumentHint.empty());
        }
        QCOMPARE(faults, QStringList());
    }

    void phasesNameOnlyTools()
    {
        QCOMPARE(phasePlans().size(), 4);
        for (const PhasePlan& plan : phasePlans()) {
            ToolPatterns patterns = plan.forbidden;
            for (const Phase& phase : plan.phases) {
                for (const ToolPatterns* list : { &phase.allowed, &phase.forbidden, &phase.gate })
                    patterns.insert(patterns.end(), list->begin(), list->end());
            }
            for (const std::string_view pattern : patterns) {
                const auto wildcard = QRegularExpression::fromWildcard(QString::fromUtf8(pattern));
                const auto matches = [&](const Tool& tool) { return wildcard.match(QString(tool.name)).hasMatch(); };
                QVERIFY2(pattern == "Edit" || pattern == "Write" || std::ranges::any_of(tools(), matches),
                    std::string(pattern).c_str());
            }
        }
    }

    void eachSkillPassesItsOwnPhases()
    {
        for (const PhasePlan& plan : phasePlans()) {
            PhaseTracker tracker;
            tracker.activate(plan, true);
            const Skill& skill = *std::ranges::find(skills(), plan.skill, &Skill::name);
            for (const QString& tool : capturesOf(R"(`(\w+)\()", QString::fromStdString(skill.body))) {
                QCOMPARE(tracker.objection(tool.toStdString()), "");
                tracker.finish(tool.toStdString());
            }
            QCOMPARE(tracker.state().phase + 1, plan.phases.size());
        }
    }

    void noSkillWithPhasesStartsWithAWrite()
    {
        PhaseTracker tracker;
        for (const PhasePlan& plan : phasePlans()) {
            tracker.activate(plan, true);
            for (const Tool& tool : tools()) {
                if (tool.effect == Effect::Writes && std::string_view(tool.name) != "export_cache")
                    QVERIFY2(!tracker.objection(tool.name).empty(), tool.name);
            }
        }
        tracker.activate(planOf("lsp-verify"), true);
        tracker.finish("get_diagnostics");
        QVERIFY(tracker.objection("apply_edit").empty());
        QVERIFY(tracker.objection("simulate_edit").contains("never"));
    }
};

ONTOSCOPE_TEST(SkillsTest)
#include "SkillsTest.moc"
