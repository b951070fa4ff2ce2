#include "app/explorer/PreferencesDialog.h"
#include "tests/support/TestRunner.h"
#include "tests/views/Rig.h"

#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSemaphore>
#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

using namespace ontoscope;
using namespace ontoscope::views;
using test::Rig;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init();
    void opensADroppedFolder();
    void opensADroppedFileInItsProject();
    void opensByDialogAndFromTheRecentList();
    void namesMissingAndEmptyFolders();
    void cancelsAndResumesIndexing();
    void everyPaneFollowsTheTree();
    void filtersAndGroupsEntities();
    void followsLinksAndOnlyHighlightsLocals();
    void describesWhatThePointerIsOn();
    void findsTextInTheFile();
    void listsDiagnosticsAndSkippedFiles();
    void keepsNamesAsText();
    void appliesAndRemembersPreferences();
    void remembersAndResetsTheLayout();
    void startsTheEditorAtTheLine();
    void dropsLateAnswers();

private:
    std::unique_ptr<test::TemporaryProject> m_project;
};

void WindowTest::init()
{
    test::forgetUserData();
    m_project = std::make_unique<test::TemporaryProject>();
    test::writeShop(*m_project);
}

void WindowTest::opensADroppedFolder()
{
    Rig rig;
    QVERIFY(rig.window.paneTitles().isEmpty());
    rig.drop(m_project->path());
    QCOMPARE(rig.rows("Entities"), QStringList({ "front", "shop", "tests" }));
    QVERIFY(rig.spots().contains("shop"));
    QVERIFY(rig.rows("Project summary").contains("  Python"));
    QVERIFY(rig.label("status").startsWith("4 file"));

    // Now the drop lands on the graph, and replaces the project.
    rig.search("flush");
    rig.drop(m_project->path("shop"));
    QCOMPARE(rig.rows("Entities"), QStringList { "stock.py" });
    QCOMPARE(rig.active(), "");
}

void WindowTest::opensADroppedFileInItsProject()
{
    m_project->initRepository();
    Rig rig;
    rig.drop(m_project->path("front/till.py"));
    QCOMPARE(rig.active(), "till.py");
    QCOMPARE(rig.label("sourcePath"), "front/till.py");
}

void WindowTest::opensByDialogAndFromTheRecentList()
{
    {
        Rig rig;
        rig.press(Qt::Key_O, Qt::ControlModifier);
        auto* name = rig.find<QLineEdit>("fileNameEdit");
        name->setText(m_project->path());
        QTest::keyClick(name, Qt::Key_Return);
        rig.settle();
        QVERIFY(rig.rows("Entities").contains("shop"));
    }
    Rig rig;
    auto* recent = rig.find<QPushButton>("recentProject");
    rig.click(recent, recent->rect().center());
    QVERIFY(rig.rows("Entities").contains("shop"));
}

void WindowTest::namesMissingAndEmptyFolders()
{
    Rig rig(m_project->path("nowhere"));
    QVERIFY(rig.find<QLabel>("notice")->isVisible());
    QVERIFY(rig.label("notice").endsWith("nowhere does not exist."));
    const test::TemporaryProject empty;
    rig.drop(empty.path());
    QVERIFY(!rig.find<QLabel>("notice")->isVisible());
    QVERIFY(rig.graph()->emptyText().contains("no source files"));
}

void WindowTest::cancelsAndResumesIndexing()
{
    Rig rig;
    rig.window.open({ m_project->path() });
    // No event has been handled yet, so the session is still indexing, however quick the workers are.
    auto* cancel = rig.find<QToolButton>("cancel");
    QVERIFY(cancel->isVisible());
    QTest::mouseClick(cancel, Qt::LeftButton);
    rig.settle();
    QVERIFY(rig.label("status").contains("cancelled"));
    QVERIFY(rig.graph()->emptyText().contains("cancelled"));
    rig.press(Qt::Key_F5);
    QVERIFY(rig.spots().contains("shop"));
}

void WindowTest::everyPaneFollowsTheTree()
{
    Rig rig(m_project->path());
    rig.clickRow("Entities", "shop");
    QVERIFY(rig.spots().contains("front"));
    rig.clickRow("Entities", "stock.py");
    rig.find<RowView>("Entities")->setFocus();
    for (const Qt::Key key : { Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return })
        rig.press(key);
    QCOMPARE(rig.active(), "flush");
    QCOMPARE(rig.caretLine(), "def flush():");
    QVERIFY(rig.find<QTextBrowser>("Hover")->toPlainText().contains("shop.stock.flush"));
    QCOMPARE(rig.rows("References"), QStringList({ "def flush():", "stock.py", "  return flush()" }));
    QVERIFY(rig.spots().contains("take"));
    QVERIFY(!rig.source()->textCursor().block().layout()->formats().isEmpty());

    rig.search("refund");
    QCOMPARE(rig.find<RowView>("Entities")->currentIndex().data().toString(), "refund");
}

void WindowTest::filtersAndGroupsEntities()
{
    Rig rig(m_project->path());
    rig.find<QLineEdit>("Filter entities")->setFocus();
    rig.type("SEL");
    QCOMPARE(rig.rows("Entities"), QStringList({ "till.py", "  sell", "test_till.py", "  test_sell" }));
    rig.press(Qt::Key_Tab);
    rig.press(Qt::Key_Space);
    QCOMPARE(rig.rows("Entities"), QStringList({ "function", "  front", "    sell", "  tests", "    test_sell" }));
}

void WindowTest::followsLinksAndOnlyHighlightsLocals()
{
    Rig rig(m_project->path());
    rig.search("sell");
    rig.click(rig.source()->viewport(), rig.word(3, "stock"));
    QCOMPARE(rig.active(), "sell");
    QList<int> linesWithStock;
    for (const QTextEdit::ExtraSelection& selection : rig.source()->extraSelections()) {
        if (selection.cursor.selectedText() == "stock")
            linesWithStock.append(selection.cursor.blockNumber() + 1);
    }
    QCOMPARE(linesWithStock, QList<int>({ 2, 3 }));

    rig.click(rig.source()->viewport(), rig.word(3, "take"));
    QCOMPARE(rig.active(), "take");
    QCOMPARE(rig.label("sourcePath"), "shop/stock.py");
    rig.press(Qt::Key_Left, Qt::AltModifier);
    QVERIFY(rig.caretLine().endsWith("stock.take(1)"));
    rig.press(Qt::Key_Return);
    QCOMPARE(rig.active(), "take");
}

void WindowTest::describesWhatThePointerIsOn()
{
    Rig rig(m_project->path());
    rig.search("sell");
    auto* hover = rig.find<QTextBrowser>("Hover");
    const auto pointAt = [&](QWidget* widget, QPoint point) {
        QTest::mouseMove(rig.window.windowHandle(), widget->mapTo(&rig.window, point));
        rig.settle();
    };
    // Qt drops a move to where an earlier test left the pointer.
    pointAt(hover, { 2, 2 });
    pointAt(rig.source()->viewport(), rig.word(3, "take"));
    QVERIFY2(hover->toPlainText().contains("Takes some <img src='x'>"), qPrintable(hover->toPlainText()));
    QVERIFY(hover->toPlainText().contains("2 exact"));
    QVERIFY(!hover->toHtml().contains("<img") && !hover->toHtml().contains("href"));

    pointAt(hover, { 2, 2 });
    QTextCursor type = hover->document()->find("Stock)", 0, QTextDocument::FindCaseSensitively);
    type.setPosition(type.selectionStart() + 2);
    rig.click(hover->viewport(), hover->cursorRect(type).center());
    QCOMPARE(rig.active(), "Stock");
}

void WindowTest::findsTextInTheFile()
{
    Rig rig(m_project->path());
    rig.search("flush");
    rig.press(Qt::Key_F, Qt::ControlModifier);
    rig.type("SELF.count");
    QCOMPARE(rig.caretLine(), "self.count = 0");
    rig.press(Qt::Key_Return);
    QCOMPARE(rig.caretLine(), "self.count = self.count - amount");
    rig.press(Qt::Key_Escape);
    QVERIFY(rig.source()->hasFocus());
}

void WindowTest::listsDiagnosticsAndSkippedFiles()
{
    Rig rig(m_project->path());
    QCOMPARE(rig.rows("Skipped files"), QStringList { "blob.py" });
    QCOMPARE(rig.rows("Diagnostics").first(), "broken.py");
    rig.press(Qt::Key_7, Qt::AltModifier);
    rig.clickRow("Diagnostics", rig.rows("Diagnostics").at(1).trimmed());
    QCOMPARE(rig.caretLine(), "def half(:");
    QVERIFY(rig.source()->isVisible());
    QVERIFY(std::ranges::any_of(rig.source()->extraSelections(),
        [](const auto& selection) { return selection.format.underlineStyle() == QTextCharFormat::WaveUnderline; }));

    rig.find<QLineEdit>("Filter diagnostics")->setFocus();
    rig.type("no such finding");
    QCOMPARE(rig.rows("Diagnostics"), QStringList());
}

void WindowTest::keepsNamesAsText()
{
    const test::TemporaryProject project({ { "<b>&amp;/<i>x.py", "def odd(): '<h1>'\n" } });
    Rig rig(project.path());
    rig.search("odd");
    const auto rendered = [](const QString& html) {
        QTextDocument document;
        document.setHtml(html);
        return document.toPlainText();
    };
    QVERIFY(rendered(rig.label("Location")).contains("<b>&amp;  ›  <i>x.py"));
    QCOMPARE(rig.find<QLabel>("sourcePath")->textFormat(), Qt::PlainText);
    const auto toolTip = [&](const char* view) {
        return rendered(rig.find<RowView>(view)->rows().index(0, 0).data(Qt::ToolTipRole).toString());
    };
    QCOMPARE(toolTip("Entities"), "<b>&amp;");
    QVERIFY(toolTip("References").contains("'<h1>'"));
}

void WindowTest::appliesAndRemembersPreferences()
{
    Rig rig(m_project->path());
    rig.press(Qt::Key_Comma, Qt::ControlModifier);
    QTest::keyClick(rig.find<QComboBox>("theme"), Qt::Key_End);
    QTest::keyClick(rig.window.findChild<PreferencesDialog*>(), Qt::Key_Return);
    rig.settle();
    QCOMPARE_LT(rig.graph()->viewport()->grab().toImage().pixelColor(2, 2).lightness(), 64);
    QCOMPARE_LT(rig.find<RowView>("References")->viewport()->grab().toImage().pixelColor(2, 2).lightness(), 64);
    QCOMPARE(settings::preferences().theme, Theme::Choice::Dark);
    QCOMPARE(
        QSettings(settings::filePath(), QSettings::IniFormat).value("formatVersion").toInt(), settings::formatVersion);
}

void WindowTest::remembersAndResetsTheLayout()
{
    {
        Rig rig(m_project->path());
        rig.search("flush");
        const int usual = rig.source()->width();
        rig.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE_GT(rig.source()->width(), usual * 3 / 2);
        rig.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(rig.source()->width(), usual);
        rig.find<QDockWidget>("entities")->close();
        rig.window.close();
    }
    Rig rig(m_project->path());
    QVERIFY(!rig.window.paneTitles().contains("Entities"));
    for (QAction* action : rig.window.findChildren<QAction*>()) {
        if (action->text() == "&Reset Layout")
            action->trigger();
    }
    QCOMPARE(rig.window.paneTitles().size(), 10);
}

void WindowTest::startsTheEditorAtTheLine()
{
    QCOMPARE(editorArguments("\"my editor\" +{line}:{column}", "/a b/$(x) {line}.py", 3, 4),
        QStringList({ "my editor", "+3:4", "/a b/$(x) {line}.py" }));

    Rig rig(m_project->path());
    rig.search("flush");
    settings::setPreferences({ .editorCommand = "cp {file} {file}.{line}.{column}" });
    rig.press(Qt::Key_E, Qt::ControlModifier);
    QTRY_VERIFY(QFile::exists(m_project->path("shop/stock.py.8.5")));
    settings::setPreferences({ .editorCommand = m_project->path("no-editor") });
    rig.press(Qt::Key_E, Qt::ControlModifier);
    QVERIFY(rig.label("notice").contains("no-editor"));
}

void WindowTest::dropsLateAnswers()
{
    QSemaphore hasStarted;
    QSemaphore mayFinish;
    QList<int> answers;
    Tasks tasks;
    LatestQuery query(tasks);
    query.run(
        [&](const std::stop_token&) {
            hasStarted.release();
            mayFinish.acquire();
            return 1;
        },
        [&](int answer) { answers.append(answer); });
    hasStarted.acquire();
    query.run([](const std::stop_token&) { return 2; },
        [&](int answer) {
            answers.append(answer);
            mayFinish.release();
        });
    QTRY_VERIFY(tasks.isIdle());
    QCOMPARE(answers, QList<int> { 2 });
}

ONTOSCOPE_TEST(WindowTest)
#include "WindowTest.moc"
