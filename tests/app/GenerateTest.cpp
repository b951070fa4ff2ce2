#include "tests/support/TemporaryProject.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace ontoscope;

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void coversWhatTheHelpLists_data();
    void coversWhatTheHelpLists();
    void completesInBash_data();
    void completesInBash();
};

namespace {

QString outputOfProgram(const QString& program, const QStringList& arguments, const QString& folder = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw std::runtime_error(process.readAllStandardError().toStdString());
    return QString::fromUtf8(process.readAllStandardOutput());
}

QStringList namesInHelp(const QString& help, const QString& pattern)
{
    QStringList names;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(help))
        names.append(match.captured(1));
    return names;
}

} // namespace

void GenerateTest::coversWhatTheHelpLists_data()
{
    QTest::addColumn<QString>("format");
    QTest::addColumn<QString>("optionPrefix");
    QTest::newRow("man") << "man" << "--";
    QTest::newRow("bash") << "bash" << "--";
    QTest::newRow("zsh") << "zsh" << "--";
    QTest::newRow("fish") << "fish" << "-l ";
}

void GenerateTest::coversWhatTheHelpLists()
{
    QFETCH(QString, format);
    QFETCH(QString, optionPrefix);
    const QString generated = outputOfProgram(test::binaryPath(), { "generate", format }).remove('\\');
    QString help = outputOfProgram(test::binaryPath(), { "--help" });
    const QStringList subcommands
        = namesInHelp(help.sliced(help.indexOf("subcommands:", 0, Qt::CaseInsensitive)), "^  ([a-z]+)  ");
    QVERIFY(subcommands.contains("callers"));
    for (const QString& subcommand : subcommands) {
        QVERIFY2(generated.contains(QRegularExpression("(ontoscope[ _]|_from )" + subcommand)), qPrintable(subcommand));
        help += outputOfProgram(test::binaryPath(), { subcommand, "--help" });
    }
    const QStringList options = namesInHelp(help, "^ {2,10}(?:-[a-z], *)?--([-a-zA-Z]+)");
    QVERIFY(options.contains("jobs") && options.contains("lsp"));
    for (const QString& option : options)
        QVERIFY2(generated.contains(optionPrefix + option), qPrintable(option));
}

void GenerateTest::completesInBash_data()
{
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QStringList>("offered");
    QTest::newRow("subcommand") << "cal" << QStringList { "callers" };
    QTest::newRow("option") << "export --fo" << QStringList { "--format" };
    QTest::newRow("another command's option") << "index --fo" << QStringList {};
    QTest::newRow("choice") << "export --format s" << QStringList { "svg", "scip" };
    QTest::newRow("choice after =") << "export --format = g" << QStringList { "graphml" };
    QTest::newRow("positional choice") << "generate z" << QStringList { "zsh" };
    QTest::newRow("folder") << "index --jobs 2 my" << QStringList { "my code" };
    QTest::newRow("file") << "export -o myf" << QStringList { "myfile.py" };
    QTest::newRow("free text") << "--select my" << QStringList {};
    QTest::newRow("value that names a subcommand") << "--select index --vi" << QStringList { "--view" };
}

void GenerateTest::completesInBash()
{
    QFETCH(QString, typed);
    QFETCH(QStringList, offered);
    const QString bash = QStandardPaths::findExecutable("bash");
    if (bash.isEmpty())
        QSKIP("Bash is not installed");
    const test::TemporaryProject project { { "my code/a.py", "" }, { "myfile.py", "" } };
    const QString script = "eval \"$(\"$0\" generate bash)\"; COMP_WORDS=(ontoscope \"$@\"); COMP_CWORD=$#; _ontoscope;"
                           "printf '%s\\n' \"${COMPREPLY[@]}\"";
    const QString output
        = outputOfProgram(bash, QStringList { "-c", script, test::binaryPath() } + typed.split(' '), project.path());
    QCOMPARE(output.split('\n', Qt::SkipEmptyParts), offered);
}

ONTOSCOPE_TEST(GenerateTest)
#include "GenerateTest.moc"
